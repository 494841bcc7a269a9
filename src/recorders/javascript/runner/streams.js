// Gives a program that reads and prints its input, and collects its output. Node cannot rebind descriptors.
"use strict";

const fs = require("fs");
const { Readable } = require("stream");
const { Exit } = require("./program");

const LONGEST_OUTPUT = 1 << 20;
const { readFileSync, readSync, writeSync } = fs;
const state = { unread: Buffer.from(""), printed: "", isOver: false, stdin: /** @type {any} */ (undefined) };

/** @type {(count: number) => any} */
function take(count) {
  const taken = state.unread.subarray(0, count);
  state.unread = state.unread.subarray(taken.length);
  return taken;
}

/** @param {any} data */
function print(data) {
  if (!state.isOver) state.printed += Buffer.from(data).toString();
  if (state.printed.length > LONGEST_OUTPUT) throw new RangeError("it printed more than 1 MiB");
  return data.length;
}

/** @type {(file: unknown) => boolean} */
const isInput = (file) => file === 0 || file === "/dev/stdin" || file === "/dev/fd/0";

Object.assign(fs, {
  readFileSync(/** @type {any} */ file, /** @type {any} */ options) {
    if (!isInput(file)) return readFileSync(file, options);
    const encoding = options && (options.encoding || options);
    return typeof encoding === "string" ? take(Infinity).toString(encoding) : take(Infinity);
  },
  readSync: (/** @type {number} */ file, /** @type {any} */ into, /** @type {any[]} */ ...rest) =>
    (file === 0 ? take(rest[1] || into.length).copy(into, rest[0] || 0) : readSync(file, into, ...rest)),
  writeSync: (/** @type {number} */ file, /** @type {any} */ data, /** @type {any[]} */ ...rest) =>
    (file === 1 ? print(data) : writeSync(file, data, ...rest)),
});
require("module").syncBuiltinESMExports();
process.stdout.write = (/** @type {any} */ data) => print(data) >= 0;
Object.defineProperty(process, "stdin", {
  get: () => state.stdin || (state.stdin = Object.assign(new Readable({
    read() {
      this.push(state.unread.length > 0 ? take(Infinity) : null);
    },
  }), { fd: 0 })),
});

/** @type {(run: () => unknown, input: string) => Promise<string>} */
function printedBy(run, input) {
  Object.assign(state, { unread: Buffer.from(input), printed: "", isOver: false, stdin: undefined });
  return new Promise((resolve, reject) => {
    /** @type {unknown[]} */
    const failures = [];
    const fail = (/** @type {any} */ error) => {
      if (!state.isOver && !(error instanceof Exit && !error.status)) failures.push(error);
      state.isOver = true;
    };
    process.on("uncaughtException", fail);
    process.once("beforeExit", () => {
      process.off("uncaughtException", fail);
      setImmediate(() => (failures.length > 0 ? reject(failures[0]) : resolve(state.printed)));
    });
    (async () => run())().catch(fail);
  });
}

module.exports = { printedBy };
