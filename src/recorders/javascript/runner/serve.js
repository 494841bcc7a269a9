// Entry point of the runner: node serve.js REQUESTS REPLIES, which are two pipes. It calls a program on many
// inputs, with no recording, for fillscope to judge. judging/run/runner.hpp describes the requests and replies.
"use strict";

const { closeSync, openSync, readSync, writeSync } = require("fs");
const { inspect, types } = require("util");
const { Exit, load } = require("./program");

const LONGEST_ANSWER = 1 << 20;
const LONGEST_MESSAGE = 300;
const OVERFLOW = /^RangeError: (Maximum call stack|too much recursion)/;
const OVERFLOW_KIND = process.browser ? "capped" : "overflowed"; // A browser's stack cannot be made larger.
const { parse, stringify } = JSON;

/** @type {(key: string, value: any) => unknown} */
const plain = (_key, value) => (value instanceof Set || types.isTypedArray(value) ? [...value] : value);

/** @param {any} value */
function answerLine(value) {
  if (Number.isFinite(value)) return String(value);
  try {
    const isSimple = Array.isArray(value) && Array.isArray(value[0]);
    const line = typeof value === "number" ? undefined : isSimple ? stringify(value) : stringify(value, plain);
    if (line && line.length <= LONGEST_ANSWER) return line;
  } catch (_circular) {
    // It is shown as a text, below.
  }
  return `?${stringify(inspect(value, { breakLength: Infinity }).slice(0, LONGEST_MESSAGE))}`;
}

/** @type {(error: any, path: string) => string} */
function troubleLine(error, path) {
  const isError = error instanceof Error;
  const places = isError ? String(error.stack).split(`${path}:`).slice(1) : [];
  const lines = places.map((place) => parseInt(place, 10)).filter((line) => line <= program.lines);
  let text = String(isError ? error : answerLine(error)).split("\n")[0].slice(0, LONGEST_MESSAGE);
  let kind = error instanceof Exit ? "exited" : OVERFLOW.test(text) ? OVERFLOW_KIND : "raised";
  if (error && error.syntaxLine !== undefined) {
    [kind, text] = ["syntax", error.message.split("\n")[0].replace(/ \(\d+:\d+\)$/, "")];
    lines.splice(0, lines.length, error.syntaxLine);
  }
  return `!${stringify({ kind, text, line: lines[0] || 0, outer_line: lines[lines.length - 1] || 0 })}`;
}

/** @type {{path: string, lines: number, call: (args: any[]) => any}} */
const program = { path: "", lines: 0, call: () => undefined };

/** @param {any} request */
async function reply(request) {
  let lines = "";
  try {
    if (request.outline) lines += `${stringify(require("./outline").outline(request.outline))}\n`;
    if (request.load) {
      program.path = request.load.path;
      program.lines = request.load.text.split("\n").length;
      program.call = await load(request.load);
    }
    for (const args of request.calls || []) {
      const value = program.call(args);
      lines += `${answerLine(value instanceof Promise ? await value : value)}\n`;
    }
  } catch (error) {
    lines += `${troubleLine(error, program.path)}\n`;
  }
  return `${lines}.\n`;
}

/** @type {(requests: number, replies: number) => Promise<void>} */
async function serve(requests, replies) {
  const piece = Buffer.allocUnsafe(1 << 16);
  /** @type {Uint8Array[]} */
  let pieces = [];
  for (let count; (count = readSync(requests, piece, 0, piece.length, null)) > 0;) {
    pieces.push(Buffer.from(piece.subarray(0, count)));
    // The next request waits for this one's reply, so a line ends where a piece does.
    if (piece[count - 1] !== "\n".charCodeAt(0)) continue;
    const bytes = Buffer.from(await reply(parse(Buffer.concat(pieces).toString())));
    for (let sent = 0; sent < bytes.length;) sent += writeSync(replies, bytes, sent, bytes.length - sent);
    pieces = [];
  }
  closeSync(replies);
}

const [requestsPath, repliesPath] = process.argv.splice(2);
// In a browser nothing can block on a pipe, so the sandbox brings each request.
if (process.browser) module.exports = { reply };
else serve(openSync(requestsPath, "r"), openSync(repliesPath, "w"));
