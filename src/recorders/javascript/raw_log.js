// Writes the raw log, whose layout src/fillscope/capture/log/format.hpp describes.
"use strict";

const { openSync, readFileSync, writeSync } = require("fs");
const path = require("path");

/**
 * @typedef {Record<string, number>} Numbers
 * @type {{version: number, program: string, source: string, call: string, may_decline: boolean,
 *   log: string, log_limit: number,
 *   ops: Numbers, function_flags: Numbers, site_kinds: Numbers, finishes: Numbers, object_kinds: Numbers}}
 */
const request = JSON.parse(readFileSync(path.join(__dirname, "request.json"), "utf8"));
const { ops: Op, finishes: Finish } = request;

const CAPACITY = Math.floor(request.log_limit / 4); // In words, as are all sizes of the log.
const LARGEST_BATCH = 1 << 14;
const LONGEST_MESSAGE = 500;

const descriptor = openSync(request.log, "w");
const exitAtOnce = process.reallyExit.bind(process);

let words = new Int32Array(4 * LARGEST_BATCH);
let used = 0;
let bytesSent = 0; // Of the words in use.
let written = 0;
let batch = 0;
let hasEnded = false;

const position = () => written + used;

function send() {
  try {
    while (bytesSent < 4 * used) bytesSent += writeSync(descriptor, words, bytesSent, 4 * used - bytesSent);
  } catch (error) {
    if (error instanceof RangeError) return; // No stack is left. The words wait for the next flush.
    throw error;
  }
  written += used;
  used = bytesSent = 0;
  // Batches grow with the log, so a crash loses nothing of a short run and little of a long one.
  batch = written < LARGEST_BATCH ? 0 : Math.min(written >> 6, LARGEST_BATCH);
}

function flush() {
  if (hasEnded) {
    used = 0;
  } else if (position() <= CAPACITY) {
    send();
  } else {
    used = 0;
    const [size, unit] = CAPACITY < 1 << 18 ? [CAPACITY >> 8, "KiB"] : [CAPACITY >> 18, "MiB"];
    stop(Finish.LIMIT, `when its recording reached ${size} ${unit}`);
  }
}

/** @param {number} count */
function reserve(count) {
  if (used + count <= words.length) return;
  const larger = new Int32Array(2 * (used + count));
  larger.set(words);
  words = larger;
}

/**
 * Writes a record of one to four words. The stack may overflow at any call, so `used` moves only when
 * the record is whole.
 * @param {number} count
 * @param {number} head
 */
function write(count, head, a = 0, b = 0, c = 0) {
  reserve(4);
  words[used] = head;
  words[used + 1] = a;
  words[used + 2] = b;
  words[used + 3] = c;
  used += count;
  if (used > batch) flush();
}

/** @type {(op: number, subject: number, list: number[]) => void} */
function writeWords(op, subject, list) {
  reserve(list.length + 2);
  words[used] = op | (subject << 8);
  words[used + 1] = list.length;
  for (let i = 0; i < list.length; i++) words[used + 2 + i] = list[i];
  used += list.length + 2;
  if (used > batch) flush();
}

/** @type {(op: number, subject: number, number: number, text: string) => void} */
function appendText(op, subject, number, text) {
  const bytes = Buffer.from(text);
  const count = 3 + Math.ceil(bytes.length / 4);
  reserve(count);
  words[used + count - 1] = 0;
  words[used] = op | (subject << 8);
  words[used + 1] = number;
  words[used + 2] = bytes.length;
  new Uint8Array(words.buffer).set(bytes, 4 * (used + 3));
  used += count;
}

/** @type {(op: number, subject: number, number: number, text: string) => void} */
function writeText(op, subject, number, text) {
  appendText(op, subject, number, text);
  if (used > batch) flush();
}

/** @typedef {{file: number, line: number}} Place */

/**
 * Writes the last record.
 * @type {(finish: number, message: string, place?: Place) => void}
 */
function end(finish, message, place = { file: 0, line: 0 }) {
  if (hasEnded) return;
  appendText(Op.END, finish | (place.file << 8), place.line, message.slice(0, LONGEST_MESSAGE));
  hasEnded = true;
  send();
}

/**
 * Ends the log and the process, with no more of the program run.
 * @type {(finish: number, message: string, place?: Place) => never}
 */
function stop(finish, message, place = undefined) {
  end(finish, message, place);
  throw exitAtOnce(0);
}

write(1, Op.BEGIN | (request.version << 8));

module.exports = { request, Op, Finish, CAPACITY, position, write, writeWords, writeText, flush, end, stop };
