// Copies what the program prints into the log, and writes the log out before the program waits.
"use strict";

const fs = require("fs");
const Module = require("module");
const { StringDecoder } = require("string_decoder");
const { Op, flush, writeText } = require("./raw_log");

const OUTPUT_BUDGET = 1 << 20; // For each stream.
const IDLE_MILLISECONDS = 20;

let isCopying = false;

/**
 * Makes `before` run first whenever a method is called.
 * @type {(holder: any, name: string, before: (...args: any[]) => void) => void}
 */
function precede(holder, name, before) {
  const method = holder[name];
  /** @this {unknown} */
  function replacement(/** @type {any[]} */ ...args) {
    const wasCopying = isCopying; // One way of writing may use another.
    if (!wasCopying) before(...args);
    isCopying = true;
    try {
      return method.apply(this, args);
    } finally {
      isCopying = wasCopying;
    }
  }
  Object.defineProperty(replacement, "name", { value: method.name });
  Object.defineProperty(holder, name, { value: replacement, writable: true, configurable: true });
}

/** @param {any} stream */
function copyOutput(stream) {
  const decoder = new StringDecoder("utf8");
  let budget = OUTPUT_BUDGET;
  const copy = (/** @type {unknown} */ chunk) => {
    if (budget <= 0 || !(typeof chunk === "string" || ArrayBuffer.isView(chunk))) return;
    const text = typeof chunk === "string" ? chunk : decoder.write(chunk);
    writeText(Op.OUTPUT, 0, 0, text.slice(0, budget));
    flush();
    budget -= text.length + 1;
  };
  // Writes to a pipe may otherwise wait in memory, where a kill would lose them.
  if (stream._handle && stream._handle.setBlocking) stream._handle.setBlocking(true);
  precede(stream, "write", copy);
  return copy;
}

function followStreams() {
  require("./stdin_path");
  const copies = [undefined, copyOutput(process.stdout), copyOutput(process.stderr)];
  const copyDirect = (/** @type {any} */ descriptor, /** @type {any} */ data, /** @type {any[]} */ ...range) => {
    const copy = typeof descriptor === "number" && copies[descriptor];
    const isPart = data instanceof Uint8Array && typeof range[0] === "number";
    if (copy) copy(isPart ? data.subarray(range[0]).subarray(0, range[1]) : data);
  };
  precede(fs, "writeSync", copyDirect);
  precede(fs, "writeFileSync", copyDirect);
  // A handler for SIGINT could not run while the program is busy or blocked, so the signal is left to kill it.
  precede(fs, "readSync", flush);
  precede(fs, "readFileSync", flush);
  precede(process, "kill", flush);
  setInterval(flush, IDLE_MILLISECONDS).unref();
  Module.syncBuiltinESMExports();
}

module.exports = { followStreams };
