// Time as a program sees it. One that is run again for its input reads the same times, and does not wait again.
"use strict";

const realTime = performance.now.bind(performance); // In milliseconds, as all here.

let skipped = 0;
/** @type {number[]} */
const readings = [];

/** For timers. It jumps over the waits that are skipped. */
const now = () => realTime() + skipped;

/** @param {number} wait */
function skip(wait) {
  skipped += wait;
}

/** @type {(past: Float64Array, most: number) => void} */
function repeatReadings(past, most) {
  const origin = Date.now() - now();
  const read = () => {
    const time = past[readings.length] ?? origin + now();
    if (readings.length < most) readings.push(time);
    return time;
  };
  const start = read();
  performance.now = () => read() - start;
  const date = Date.now = () => Math.floor(read());
  globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
    construct: (target, given, kind) => Reflect.construct(target, given.length > 0 ? given : [date()], kind),
  });
}

/**
 * Shared memory cannot be sent anywhere without special headers, but it can be waited on.
 * @param {number} wait
 */
function block(wait) {
  const end = realTime() + wait;
  try {
    const { buffer } = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
    Atomics.wait(new Int32Array(buffer), 0, 0, wait);
  } catch (_refused) {
    while (realTime() < end);
  }
}

module.exports = { realTime, now, skip, readings, repeatReadings, block };
