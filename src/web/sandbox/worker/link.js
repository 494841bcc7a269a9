// A worker's line to the page: reports what the process does.
"use strict";

const clock = require("./clock");
const { input } = require("./input");

// A busy worker can send nothing later, so it sends at once. Only in a flood does it hold anything back.
const BURST = 2000; // Messages. It earns one more in each millisecond.
const LARGEST_HELD = 1 << 16;
const TURN_COST = 64; // Against the limit on printing, for changing between the two streams.
const SHORTEST_REST = 2; // Milliseconds.
const CUT = new TextEncoder().encode("\n[The rest of the output is left out.]\n");

/** @type {(reports: Report[]) => void} */
let post;
/** @type {Uint8Array[]} */
let log = [];
/** @type {["output" | "errors", Uint8Array[]][]} */
let printed = [];
let held = 0;
let room = 0;
let lastStream = "output";
let credit = BURST;
let lastSent = 0;
let worked = 0;
/** @type {number | undefined} */
let workingSince;

/** @type {(port: MessagePort, limits: Limits) => void} */
function open(port, limits) {
  post = port.postMessage.bind(port);
  room = limits.printedBytes;
}

/** @param {Uint8Array[]} pieces */
function joined(pieces) {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole;
}

/**
 * Sends what is held, and then these. The stack may overflow at any call, so nothing is dropped until it has gone.
 * @param {Report[]} reports
 */
function send(...reports) {
  if (held + reports.length === 0) return;
  /** @type {Report[]} */
  const first = printed.map(([stream, pieces]) => [stream, joined(pieces)]);
  if (log.length > 0) first.push(["log", joined(log)]);
  post(first.concat(reports));
  log = [];
  printed = [];
  held = 0;
}

function sendIfDue() {
  const now = clock.realTime();
  credit = Math.min(BURST, credit + now - lastSent);
  lastSent = now;
  if (credit < 1 && held < LARGEST_HELD) return;
  credit = Math.max(0, credit - 1);
  send();
}

/** @param {Uint8Array} bytes which are the caller's no longer */
function writeLog(bytes) {
  log.push(bytes);
  held += bytes.length;
  try {
    sendIfDue();
  } catch (_overflow) {
    // They are taken, so the caller must not write them again.
  }
}

/** @type {(descriptor: number, bytes: Uint8Array) => void} */
function print(descriptor, bytes) {
  if (room <= 0 || bytes.length === 0) return;
  const stream = descriptor === 1 ? "output" : "errors";
  const pieces = [Uint8Array.prototype.slice.call(bytes, 0, room)];
  room -= bytes.length + (stream === lastStream ? 0 : TURN_COST);
  if (room <= 0) pieces.push(CUT);
  if (stream === lastStream && printed.length > 0) printed[printed.length - 1][1].push(...pieces);
  else printed.push([stream, pieces]);
  lastStream = stream;
  held += room > 0 ? bytes.length : LARGEST_HELD;
  sendIfDue();
}

/**
 * @param {boolean} isWorking
 * @param {Report[]} reports
 */
function setWorking(isWorking, ...reports) {
  const now = clock.realTime();
  if (isWorking === (workingSince !== undefined)) return send(...reports);
  worked += now - (workingSince ?? now);
  workingSince = isWorking ? now : undefined;
  send([isWorking ? "working" : "waiting", worked / 1000], ...reports);
}

/**
 * Stands still until the page ends the worker, since a program could catch anything thrown.
 * @type {(report: Report) => never}
 */
function end(report) {
  setWorking(false, report);
  for (;;) clock.block(1000);
}

/**
 * Blocks, as far as the program can tell.
 * @param {number} most bytes
 */
const read = (most) =>
  input.take(most) ?? end(["starved", { pieces: input.count(), readings: Float64Array.from(clock.readings) }]);

/** @param {number} milliseconds */
function sleep(milliseconds) {
  if (input.isRepeating()) return clock.skip(milliseconds);
  if (milliseconds >= SHORTEST_REST) setWorking(false);
  clock.block(milliseconds);
  if (milliseconds >= SHORTEST_REST) setWorking(true);
}

module.exports = { SHORTEST_REST, open, joined, send, writeLog, print, setWorking, end, read, sleep };
