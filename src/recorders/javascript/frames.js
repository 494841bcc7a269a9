// Logs calls, lines and variables, and switches between recorded and quiet running.
"use strict";

const { stopIgnoring } = require("./boxes");
const { accountFor, chargeTo, now } = require("./budget");
const { Op, flush, write, writeWords } = require("./raw_log");
const { code } = require("./values");

/**
 * @typedef {import("./budget").Account} Account
 * @typedef {{account: Account, variables: number[]}} Region A function or a loop, with a site for each of its
 *   frame's variables that it assigns.
 * @typedef {Region & {id: number, suspends: boolean, stackBytes: number, newest: Frame | null}} Routine
 * @typedef {{site: number, frame: Frame | null, value: unknown}} Shared A variable that inner functions assign.
 */

// Node runs with a far larger stack than usual, as recorded frames are larger. This is the usual one.
const STACK_BYTES = 984 * 1024;
const clock = Date.now;

/** @type {Routine[]} */
const routines = [];
/** @type {Region[]} */
const regionOfSite = [];
/** @type {Shared[]} */
const sharedOfSite = [];
/** @type {Shared[]} */
const assignedQuietly = [];
/** @type {Frame[]} */
const stack = []; // Of logged calls that cannot be suspended.
let tokens = 0;
let lastLull = 0;

class Frame {
  /** @param {Routine} routine */
  constructor(routine) {
    this.routine = routine;
    this.outer = now.account; // To go back to, when it returns or pauses.
    this.inner = now.account; // To go on with, when it is resumed.
    this.older = routine.newest;
    this.isLogged = false;
    this.pausedBy = "";
    this.token = 0;
    this.height = stack.length;
    this.stackBytes = routine.stackBytes + (stack.length > 0 ? stack[stack.length - 1].stackBytes : 0);
  }
}

/** @type {(site: number, value: unknown) => void} */
function assign(site, value) {
  write(2, Op.ASSIGN | (site << 8), code(value));
}

/** @param {number} site */
function unbind(site) {
  write(1, Op.UNBIND | (site << 8));
}

/** @type {(site: number, owner: Frame | false | undefined, value: unknown) => void} */
function assignShared(site, owner, value) {
  // A record names only the owning function, so it is taken to be about that function's newest call.
  if (!owner || owner !== owner.routine.newest) return;
  if (now.on) {
    assign(site, value);
    return;
  }
  const variable = sharedOfSite[site];
  if (variable.frame === null) assignedQuietly.push(variable);
  variable.site = site;
  variable.frame = owner;
  variable.value = value;
}

function catchUp() {
  stopIgnoring();
  for (let variable = assignedQuietly.pop(); variable; variable = assignedQuietly.pop()) {
    const { site, frame, value } = variable;
    variable.frame = variable.value = null;
    if (frame && frame === frame.routine.newest) assign(site, value);
  }
}

/** @param {Account | null} account */
function runOn(account) {
  if (account === now.account) return;
  const wasQuiet = !now.on;
  chargeTo(account);
  if (wasQuiet) catchUp();
  if (account || clock() === lastLull) return;
  lastLull = clock();
  flush(); // Quiet code may run until it is killed.
}

/** @param {number} site */
function line(site) {
  if (now.account && now.account.hasRoom()) {
    write(1, Op.LINE | (site << 8));
  } else {
    regionOfSite[site].variables.forEach(unbind);
    runOn(null);
  }
}

/** @type {(id: number, values: unknown[]) => Frame} */
function enter(id, values) {
  const routine = routines[id];
  const frame = new Frame(routine);
  if (frame.stackBytes > STACK_BYTES) throw new RangeError("Maximum call stack size exceeded");
  const account = accountFor(routine.account);
  if (!account) now.awake[id] = false;
  runOn(account);
  if (!account) return frame;
  if (id !== 0) {
    const words = [];
    for (let i = 0; i < values.length; i++) words.push(code(values[i]));
    writeWords(Op.ENTER, id, words);
    if (routine.suspends) write(2, Op.TOKEN, frame.token = ++tokens);
    else frame.height = stack.push(frame);
  }
  frame.isLogged = true;
  routine.newest = frame;
  return frame;
}

/** @param {Frame} frame */
function close(frame) {
  const { routine } = frame;
  write(2, Op.LEAVE | (routine.id << 8), frame.token);
  frame.isLogged = false;
  while (routine.newest && !routine.newest.isLogged) routine.newest = routine.newest.older;
  if (!routine.suspends) stack.pop();
}

/**
 * Ends calls that could not log their own end: for want of stack, or as the top level of a module that threw.
 * @param {number} height
 */
function unwindTo(height) {
  while (stack.length > height) {
    const frame = stack[stack.length - 1];
    close(frame);
    runOn(frame.outer);
  }
}

const stackHeight = () => stack.length;

/** @type {(frame: Frame, why: "await" | "yield" | "yield*", value?: unknown) => unknown} */
function pause(frame, why, value) {
  if (frame.pausedBy) return value;
  if (frame.token !== 0 && why !== "yield*") write(2, Op.PAUSE, frame.token);
  frame.pausedBy = why;
  frame.inner = now.account;
  runOn(frame.outer);
  return value;
}

/** @type {(frame: Frame, value?: unknown) => unknown} */
function resume(frame, value = undefined) {
  if (!frame.pausedBy) return value;
  if (frame.pausedBy === "await") unwindTo(0);
  frame.pausedBy = "";
  frame.outer = now.account;
  frame.height = stack.length;
  if (frame.token !== 0) write(2, Op.RESUME, frame.token);
  if (frame.isLogged) frame.routine.newest = frame;
  runOn(frame.inner);
  return value;
}

/**
 * Comes first wherever an exception may arrive.
 * @param {Frame} frame
 */
function recover(frame) {
  resume(frame);
  unwindTo(frame.height);
}

/** @type {(frame: Frame, resultSite?: number, result?: unknown) => void} */
function leave(frame, resultSite, result) {
  recover(frame);
  if (frame.isLogged) {
    if (resultSite !== undefined) write(2, Op.RESULT | (resultSite << 8), code(result));
    close(frame);
  }
  runOn(frame.outer);
}

module.exports = {
  Frame, routines, regionOfSite, sharedOfSite, assign, assignShared, unbind, catchUp, runOn, line, enter, pause, resume,
  recover, stackHeight, unwindTo, leave,
};
