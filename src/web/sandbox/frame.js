// Runs in the sandboxed frame, and makes the workers, which so inherit its lack of an origin and of a network.
"use strict";

/** @type {Map<string, Promise<Kit>>} */
const kits = new Map(); // By interpreter.
/** @type {Map<number, Worker | undefined>} */
const workers = new Map();

/** @type {(kit: Kit, port?: MessagePort) => Worker} */
function startWorker(kit, port = undefined) {
  const url = URL.createObjectURL(new Blob([kit.texts["worker/boot.js"]], { type: "text/javascript" }));
  const worker = new Worker(url);
  URL.revokeObjectURL(url);
  worker.postMessage({ kit, port }, port ? [port] : []);
  return worker;
}

/**
 * Python is compiled and started once. Every process begins from a copy of that memory, which no program has touched.
 * @param {Kit} kit
 */
async function completed(kit) {
  if (!kit.wasm) return kit;
  const compiled = { ...kit, wasm: undefined, module: await WebAssembly.compile(kit.wasm) };
  const worker = startWorker(compiled);
  const { data } = await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = reject;
  }).finally(() => worker.terminate());
  if (data.failure) throw new Error(data.failure);
  return { ...compiled, snapshot: data.snapshot };
}

/** @param {number} id */
function dismiss(id) {
  workers.get(id)?.terminate();
  workers.delete(id);
}

/** @type {(page: MessagePort, id: number, interpreter: string, port: MessagePort) => Promise<void>} */
async function start(page, id, interpreter, port) {
  const lose = (/** @type {any} */ error) => {
    const unfit = workers.get(id) ? "" : interpreter;
    dismiss(id);
    page.postMessage({ lost: id, unfit, cause: String(error?.message).split("\n")[0].slice(0, 200) });
  };
  workers.set(id, undefined);
  try {
    const kit = /** @type {Kit} */ (await kits.get(interpreter));
    if (!workers.has(id)) return;
    const worker = startWorker(kit, port);
    workers.set(id, worker);
    worker.onerror = (event) => {
      if (!event.message) lose(new Error("the browser would not start a worker"));
    };
    // Our code speaks only through the port, so this is a program's doing.
    worker.onmessage = () => {
      worker.onmessage = null;
      lose(new Error("it sent a message"));
    };
  } catch (error) {
    lose(error);
  }
}

/** @type {(page: MessagePort, order: any) => void} */
function obey(page, order) {
  if (order.kit) kits.set(order.kit.interpreter, completed(order.kit));
  else if (order.start) start(page, order.start, order.interpreter, order.port);
  else if (order.stop) dismiss(order.stop);
  else page.postMessage({});
}

// Opened by itself, or framed with no sandbox, this page would have the site's origin.
if (self.origin === "null") {
  onmessage = ({ source, ports: [page] }) => {
    if (source !== parent || !page) return;
    onmessage = null;
    page.onmessage = ({ data }) => obey(page, data);
  };
}
