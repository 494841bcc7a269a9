// Tells Emscripten's linker that these are imports. site/bridge.js supplies them as the program starts.
/* global addToLibrary */
addToLibrary({
  page_call() {},
  page_take_answer() {},
  page_start_thread() {},
  page_pause() {},
  page_on_new_stack() {},
});
