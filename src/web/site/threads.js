// Lets the program's threads take turns; see src/fillscope/system/web/threads.cpp.

/** @type {Set<() => void>} */
const sleepers = new Set();
/** @type {(() => void)[]} */
const turns = [];
// Unlike a timer, a message is not held back, not even in a tab that is hidden.
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => turns.splice(0, 1)[0]();

/** @param {() => void} work */
function afterThePage(work) {
  turns.push(work);
  port2.postMessage(null);
}

/** Wakes every thread, to see whether what it waits for has come. */
export function announceNews() {
  for (const wake of [...sleepers]) wake();
}

/** @type {(milliseconds: number) => Promise<void>} */
function pause(milliseconds) {
  return new Promise((resolve) => {
    if (milliseconds === 0) return afterThePage(resolve);
    const timer = milliseconds > 0 ? setTimeout(wake, Math.ceil(milliseconds)) : undefined;
    function wake() {
      clearTimeout(timer);
      sleepers.delete(wake);
      resolve();
    }
    sleepers.add(wake);
  });
}

/** @param {(work: number, stackTop: number) => Promise<void>} run */
export function threadImports(run) {
  return {
    page_start_thread(/** @type {number} */ work, /** @type {number} */ stackTop) {
      afterThePage(() => run(work, stackTop).then(announceNews));
    },
    page_pause: new WebAssembly.Suspending(pause),
    // Once its caller is suspended, so that the one stack is not inside the other.
    page_on_new_stack: new WebAssembly.Suspending((work, stackTop) =>
      Promise.resolve().then(() => run(work, stackTop))),
  };
}
