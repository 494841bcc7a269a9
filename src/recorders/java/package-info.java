package fillscope;
