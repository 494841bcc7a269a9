// Node's `process`: its streams, and how it ends.
"use strict";

const EventEmitter = require("events");
const { inspect } = require("inspect");
const { input } = require("../worker/input");
const link = require("../worker/link");
const { changeFolder, paths } = require("./fs");
const { loop } = require("./loop");
const { Readable, Writable } = require("./stream");

const LARGEST_CHUNK = 1 << 16;

const stdin = Object.assign(new Readable({ read: giveInput }), { fd: 0, ref() {}, unref() {} });

function giveInput() {
  const bytes = stdin.isAsking && input.take(LARGEST_CHUNK);
  if (bytes) stdin.push(bytes.length > 0 ? bytes : null);
}

/** @param {number} fd */
const outputStream = (fd) => Object.assign(new Writable({ write: (bytes) => link.print(fd, bytes) }), { fd });

let isExiting = false;

/** @param {unknown} [status] */
function exit(status) {
  if (status !== undefined) process.exitCode = status;
  if (!isExiting) {
    isExiting = true;
    process.emit("exit", process.exitCode ?? 0);
  }
  process.reallyExit(process.exitCode);
}

/** @type {(error: unknown, origin: string) => void} */
function uncaught(error, origin) {
  try {
    if (origin === "unhandledRejection" && process.emit(origin, error)) return;
    if (process.emit("uncaughtException", error, origin)) return;
    link.print(2, new TextEncoder().encode(`${error instanceof Error ? "" : "Uncaught "}${inspect(error)}\n`));
    exit(1);
  } catch (_inHandler) {
    process.reallyExit(7);
  }
}

const nanoseconds = () => BigInt(Math.round(performance.now() * 1e6));

function hrtime([seconds, rest] = [0, 0]) {
  const since = Number(nanoseconds()) - seconds * 1e9 - rest;
  return [Math.floor(since / 1e9), since % 1e9];
}

/** @type {any} */
const process = Object.assign(new EventEmitter(), {
  browser: true, // The recorder words some things by this.
  title: "node", execPath: "node", platform: "linux", pid: 1, version: "v22.0.0", versions: {},
  features: { require_module: true },
  argv: [], execArgv: [], env: {}, exitCode: undefined, mainModule: undefined,
  stdin, stdout: outputStream(1), stderr: outputStream(2),
  exit,
  reallyExit: (/** @type {unknown} */ status) => link.end(["exited", Number(status) & 255]),
  kill: () => link.end(["exited", 143]),
  cwd: () => paths.resolve(),
  chdir: changeFolder,
  nextTick: loop.nextTick,
  hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
  uptime: () => performance.now() / 1000,
  memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0, arrayBuffers: 0 }),
  openStdin: () => process.stdin.resume(),
  emitWarning() {},
});

input.onPiece = giveInput;
loop.awaitsInput = () => Boolean(stdin.isAsking && stdin.isWanted());
loop.onError = (error) => uncaught(error, "uncaughtException");
loop.onEmpty = (isLast) => (isLast ? exit() : process.emit("beforeExit", process.exitCode ?? 0));
addEventListener("error", (event) => loop.run(() => loop.onError(event.error)));
addEventListener("unhandledrejection", (event) => loop.run(() => uncaught(event.reason, "unhandledRejection")));

module.exports = { process };
