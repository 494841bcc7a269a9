// A worker's first script. It loads the others from the kit, as CommonJS modules, and then runs one job.
"use strict";

(() => {
  /** @type {Map<string, {exports: any}>} */
  const loaded = new Map();

  /** @type {(kit: Kit, name: string) => any} */
  function load(kit, name) {
    const known = loaded.get(name);
    if (known) return known.exports;
    const own = { exports: {} };
    loaded.set(name, own);
    const find = (/** @type {string} */ wanted) => load(kit, wanted.startsWith(".")
      ? `${new URL(wanted, `file:///${name}`).pathname.slice(1)}.js` : `../packages/${wanted}.js`);
    const text = `(function (exports, require, module) {${kit.texts[name]}\n})\n//# sourceURL=sandbox:${name}`;
    (0, eval)(text).call(own.exports, own.exports, find, own);
    return own.exports;
  }

  /** @param {Kit} kit */
  async function makeSnapshot(kit) {
    try {
      const snapshot = await load(kit, "python/pyodide.js").makeSnapshot(kit);
      postMessage({ snapshot }, { transfer: [snapshot.memory.buffer] });
    } catch (error) {
      postMessage({ failure: String(error) });
    }
  }

  onmessage = ({ data: { kit, port } }) => {
    onmessage = null;
    if (!port) return makeSnapshot(kit);
    const main = kit.interpreter === "node" ? "node/main.js" : "python/main.js";
    return load(kit, "worker/serve.js").serve(port, async () => load(kit, main).prepare(kit));
  };
})();
