/** The recorder and the runner for Java. Recorder and Runner are the entry points. */
package fillscope;
