// Writes the raw log, whose layout src/fillscope/capture/raw_log.hpp describes.
"use strict";

const { writeSync } = require("fs");

const LOG_DESCRIPTOR = 3;
const LARGEST_BATCH = 1 << 14;

const Op = Object.freeze({
  LINE: 1, ENTER: 2, TOKEN: 3, RESULT: 4, LEAVE: 5, PAUSE: 6, GET: 7, SET: 8, HAS: 9, DELETE: 10,
  PUSH: 11, POP: 12, ITEM: 13, OBJECT: 14, TEXT: 15, OUTPUT: 16, SITE: 17, FUNCTION: 18, END: 19,
});
const Ending = Object.freeze({ FINISHED: 0, EXCEPTION: 1, OVERFLOW: 2, BAD_SYNTAX: 3, BAD_CALL: 4 });

let words = new Int32Array(4 * LARGEST_BATCH);
let used = 0;
let bytesSent = 0; // Of the words in use.
let written = 0;
let batch = 0;

function flush() {
  try {
    while (bytesSent < 4 * used) bytesSent += writeSync(LOG_DESCRIPTOR, words, bytesSent, 4 * used - bytesSent);
  } catch (error) {
    if (error instanceof RangeError) return; // No stack is left. The words wait for the next flush.
    throw error;
  }
  written += used;
  used = bytesSent = 0;
  // Batches grow with the log, so a crash loses nothing of a short run and little of a long one.
  batch = written < LARGEST_BATCH ? 0 : Math.min(written >> 6, LARGEST_BATCH);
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

/**
 * @param {number} op
 * @param {number} subject
 * @param {number[]} list
 */
function writeWords(op, subject, list) {
  reserve(list.length + 2);
  words[used] = op | (subject << 8);
  words[used + 1] = list.length;
  for (let i = 0; i < list.length; i++) words[used + 2 + i] = list[i];
  used += list.length + 2;
  if (used > batch) flush();
}

/**
 * @param {number} op
 * @param {number} subject
 * @param {number} number
 * @param {string} text
 */
function writeText(op, subject, number, text) {
  const bytes = Buffer.from(text);
  const count = 3 + Math.ceil(bytes.length / 4);
  reserve(count);
  words.set([op | (subject << 8), number, bytes.length], used);
  new Uint8Array(words.buffer).set(bytes, 4 * (used + 3));
  used += count;
  if (used > batch) flush();
}

module.exports = { Op, Ending, write, writeWords, writeText, flush };
