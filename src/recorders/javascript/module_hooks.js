// The module hooks that older versions of node run on a thread of their own. The main thread does the rewriting.
"use strict";

/** @type {Map<number, (own: object | undefined) => void>} */
const waiting = new Map();
/** @type {any} */
let port;
let questions = 0;

exports.initialize = (/** @type {any} */ mainThread) => {
  port = mainThread;
  port.on("message", (/** @type {any} */ { id, own }) => {
    const answer = waiting.get(id);
    waiting.delete(id);
    if (waiting.size === 0) port.unref();
    if (answer) answer(own);
  });
  port.unref();
};

/** @type {(url: string, context: object, next: Function) => Promise<object>} */
exports.load = async (url, context, next) => {
  const loaded = await next(url, context);
  if (!url.startsWith("file:")) return loaded;
  const own = await new Promise((resolve) => {
    waiting.set(++questions, resolve);
    port.ref();
    port.postMessage({ id: questions, url, format: loaded.format });
  });
  return own || loaded;
};
