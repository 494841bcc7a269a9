// Node's event loop: timers, immediates and ticks, and knowing when nothing is left to do.
"use strict";

const clock = require("../worker/clock");
const { input } = require("../worker/input");
const link = require("../worker/link");

// The browser reports an unhandled rejection in a task of its own, which must come before the end.
const QUIET_TURNS = 2;

const [later, cancel, soon] = [setTimeout, clearTimeout, queueMicrotask].map((/** @type {any} */ it) => it.bind(self));
const channel = new MessageChannel();

/** @type {Timer[]} By when they are due. */
const timers = [];
/** @type {(() => void)[]} */
const ticks = [];
let tasksDone = 0; // Of those that keep the process alive.
let quietTurns = 0;
let isAwake = false;
let isRunning = false;
let alarm = 0;
let lastId = 0;

const loop = {
  /** @type {(error: unknown) => void} */
  onError() {},
  /** @type {(isLast: boolean) => void} Called when nothing is left, and again if that adds nothing. */
  onEmpty() {},
  awaitsInput: () => false,

  /** Timers wait while a runner is between requests, as they do when it blocks on its pipe. */
  setRunning(/** @type {boolean} */ runs) {
    isRunning = runs;
    quietTurns = 0;
    if (runs) wake();
  },

  /** @param {() => void} task */
  run(task) {
    attempt(task);
    runTicks();
  },

  /** @type {(work: Function, ...given: unknown[]) => void} */
  nextTick(work, ...given) {
    if (ticks.push(() => work(...given)) === 1) soon(runTicks);
  },
};

/** @param {() => void} task */
function attempt(task) {
  try {
    task();
  } catch (error) {
    loop.onError(error);
  }
}

function runTicks() {
  while (ticks.length > 0) ticks.splice(0).forEach(attempt);
}

class Timer {
  /**
   * @param {() => void} work
   * @param {number} delay
   * @param {boolean} repeats
   */
  constructor(work, delay, repeats) {
    this.work = work;
    this.delay = delay;
    this.repeats = repeats;
    this.id = ++lastId;
    this.keepsAlive = true;
    this.due = 0;
    this.ranAfter = -1;
    this.refresh();
  }

  refresh() {
    if (this.due > 0) this.close();
    this.due = clock.now() + this.delay;
    let at = timers.length;
    while (at > 0 && timers[at - 1].due > this.due) at--;
    timers.splice(at, 0, this);
    return this;
  }

  close() {
    const at = timers.indexOf(this);
    if (at >= 0) timers.splice(at, 1);
  }

  ref() { return Object.assign(this, { keepsAlive: true }); }
  unref() { return Object.assign(this, { keepsAlive: false }); }
  hasRef() { return this.keepsAlive; }
  [Symbol.toPrimitive]() { return this.id; }
}

function wake() {
  if (isAwake) return;
  isAwake = true;
  channel.port2.postMessage(0);
}

/** @param {number} wait in milliseconds */
function rest(wait) {
  if (wait >= link.SHORTEST_REST) link.setWorking(false);
  else link.send();
  if (wait === Infinity) return;
  if (input.isRepeating()) clock.skip(wait);
  if (input.isRepeating()) wake();
  else alarm = later(wake, Math.ceil(wait));
}

function turn() {
  isAwake = false;
  cancel(alarm);
  if (!isRunning) return;
  link.setWorking(true);
  if (!timers.some((timer) => timer.keepsAlive) && !loop.awaitsInput()) {
    if (++quietTurns % (QUIET_TURNS + 1) === 0) loop.run(() => loop.onEmpty(quietTurns > QUIET_TURNS + 1));
    return wake();
  }
  quietTurns = 0;
  // One that does not keep the process alive does not keep it busy either.
  const next = timers.find((timer) => timer.keepsAlive || timer.ranAfter !== tasksDone);
  if (!next || next.due > clock.now()) return rest(next ? next.due - clock.now() : Infinity);
  if (next.repeats) next.refresh();
  else next.close();
  next.ranAfter = next.keepsAlive ? ++tasksDone : tasksDone;
  loop.run(next.work);
  wake();
}

channel.port1.onmessage = turn;

/** @type {(repeats: boolean) => (work: Function, delay?: number, ...given: unknown[]) => Timer} */
const starter = (repeats) => (work, delay, ...given) => {
  if (typeof work !== "function") throw new TypeError("The \"callback\" argument must be of type function");
  return new Timer(() => work(...given), Number(delay) >= 1 && Number(delay) < 2 ** 31 ? Number(delay) : 1, repeats);
};

/** @param {unknown} timer or its number */
const clear = (timer) => (timer instanceof Timer ? timer : timers.find(({ id }) => id === timer))?.close();

const timerFunctions = {
  setTimeout: starter(false),
  setInterval: starter(true),
  /** @type {(work: Function, ...given: unknown[]) => Timer} */
  setImmediate(work, ...given) {
    wake();
    return new Timer(() => work(...given), 0, false);
  },
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};

module.exports = { loop, timerFunctions };
