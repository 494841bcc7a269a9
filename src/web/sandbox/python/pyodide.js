// Starts Pyodide from the files of a kit, with no network.
"use strict";

const SAFE_SHARE = 0.8;
const HOME = "/lib/fillscope";
const OUR_MODULES = ["fillscope_browser.py", "fillscope_missing.py"];

/** @param {string} text */
async function importText(text) {
  const url = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}

/** @type {(kit: Kit, options: object) => Promise<any>} */
async function start({ texts, module, library }, options) {
  // Pyodide calls this to tell the kind of worker, and the refusal would show in the browser's console.
  Object.defineProperty(globalThis, "importScripts", { value: undefined });
  const [{ loadPyodide }, { default: create }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map((name) => importText(texts[`../pyodide/${name}`])));
  // Pyodide takes its library and its code only as responses.
  const [realFetch, realInstantiate] = [fetch, WebAssembly.instantiateStreaming];
  const compiled = /** @type {WebAssembly.Module} */ (module);
  globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_response, imports) =>
    ({ module: compiled, instance: await WebAssembly.instantiate(compiled, imports) });
  try {
    return await loadPyodide({
      indexURL: "file:///", lockFileContents: texts["../pyodide/pyodide-lock.json"], createPyodideModule: create,
      env: { PYTHONHASHSEED: "1", PYTHONINSPECT: "", HOME: "/tmp" }, ...options,
    });
  } finally {
    [globalThis.fetch, WebAssembly.instantiateStreaming] = [realFetch, realInstantiate];
  }
}

/**
 * Calls a Python function, and rejects if Python dies. Where a browser can switch stacks, the new one is the larger.
 * @type {(pyodide: any, work: any, ...given: unknown[]) => Promise<any>}
 */
const call = (pyodide, work, ...given) => new Promise((resolve, reject) => {
  // In place of Pyodide's, which prints a traceback of its own.
  pyodide._api.fatal_error = (/** @type {unknown} */ error) => {
    reject(error);
    throw error;
  };
  if (pyodide._module.jspiSupported) work.callPromising(...given).then(resolve, reject);
  else resolve(work(...given));
});

/**
 * Python watches its stack in memory, but the browser's own fills up far sooner, and that is fatal. This kills a
 * Python to see how much of the first is in use by then.
 * @param {any} pyodide
 */
async function measureStack(pyodide) {
  const runtime = pyodide._module;
  const top = runtime._emscripten_stack_get_current();
  let lowest = top;
  const note = () => void (lowest = Math.min(lowest, runtime._emscripten_stack_get_current()));
  await call(pyodide, pyodide.pyimport("fillscope_browser").overflow, note).catch(() => {});
  return top - lowest;
}

/** @type {(kit: Kit) => Promise<Snapshot>} */
async function makeSnapshot(kit) {
  const pyodide = await start(kit, { _makeSnapshot: true });
  pyodide.FS.mkdirTree(HOME);
  for (const name of OUR_MODULES) pyodide.FS.writeFile(`${HOME}/${name}`, kit.texts[`python/${name}`]);
  pyodide.runPython(`import sys; sys.path.append("${HOME}"); import fillscope_browser; sys.path.pop()`);
  return { memory: pyodide.makeMemorySnapshot(), stackBytes: await measureStack(pyodide) };
}

/** @param {Kit} kit */
async function restore(kit) {
  const { memory, stackBytes } = /** @type {Snapshot} */ (kit.snapshot);
  const pyodide = await start(kit, { _loadSnapshot: memory });
  const runtime = pyodide._module;
  const size = Math.floor(SAFE_SHARE * stackBytes);
  const limit = () => void runtime._PyUnstable_ThreadState_SetStackProtection(
    runtime._PyThreadState_Get(), runtime._emscripten_stack_get_current() - size, size);
  return { pyodide, limitStack: limit };
}

module.exports = { call, makeSnapshot, restore };
