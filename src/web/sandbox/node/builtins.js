// The modules of node's that there are here, by name. modules.js adds those that load code.
"use strict";

const assert = require("./assert");
const { check } = require("./compile");
const { fs, paths } = require("./fs");
const { timerFunctions } = require("./loop");
const { process } = require("./process");
const readline = require("./readline");
const { Readable, StringDecoder, Writable } = require("./stream");
const { util } = require("./util");

/** These are here for the recorder, and can do nothing for a program. */
const HOLLOW = ["child_process", "worker_threads"];

/** @param {string} thing */
const refusal = (thing) => function () {
  throw new Error(`a browser cannot start a ${thing}; that needs fillscope's desktop program`);
};
const refuseChild = refusal("process");

/** @type {(command: string, words?: string[], options?: any) => unknown} */
const spawnSync = (command, words, options) => (command === process.execPath && words?.[0] === "--check"
  ? check(options.input, words.includes("--input-type=module")) : refuseChild());

const promisedTimers = {
  /** @type {(delay: number, value: unknown) => Promise<unknown>} */
  setTimeout: (delay, value) => new Promise((resolve) => timerFunctions.setTimeout(resolve, delay, value)),
  /** @type {(value: unknown) => Promise<unknown>} */
  setImmediate: (value) => new Promise((resolve) => timerFunctions.setImmediate(resolve, value)),
};
Object.assign(timerFunctions.setTimeout, { [util.promisify.custom]: promisedTimers.setTimeout });

/** @type {Record<string, any>} */
const builtins = {
  assert, fs, process, readline, util,
  "assert/strict": assert.strict,
  "buffer": require("buffer"),
  "child_process": {
    spawnSync,
    ...Object.fromEntries(["spawn", "exec", "execSync", "execFile", "execFileSync", "fork"].map((name) =>
      [name, refuseChild])),
  },
  "console": require("./console"),
  "events": require("events"),
  "fs/promises": fs.promises,
  "os": { EOL: "\n", platform: () => process.platform, tmpdir: () => "/tmp" },
  "path": paths,
  "perf_hooks": { performance },
  "readline/promises": readline.promises,
  "stream": { Readable, Writable },
  "string_decoder": { StringDecoder },
  "timers": timerFunctions,
  "timers/promises": promisedTimers,
  "url": {
    URL, URLSearchParams,
    fileURLToPath: (/** @type {string | URL} */ url) => decodeURIComponent(new URL(url).pathname),
    pathToFileURL: (/** @type {string} */ path) =>
      new URL(`file://${paths.resolve(path).replace(/[%?#\\]/g, encodeURIComponent)}`),
  },
  "v8": { setFlagsFromString() {} },
  "worker_threads": { isMainThread: true, parentPort: null, MessageChannel, Worker: refusal("thread") },
};

module.exports = { HOLLOW, builtins };
