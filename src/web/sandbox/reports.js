// Checks what a worker sends. A program may have tampered with any of it.

/** @type {Limits} What a worker holds itself to. */
export const LIMITS = { printedBytes: 16 << 20, clockReadings: 1 << 16 };

const LONGEST_REPLY = 65 << 20; // Just over what the judge takes.
const LOG_MARGIN = 128 << 20; // A recorder checks its limit only now and then.
const FIRST_REPORTS = 300000;
const REPORTS_A_SECOND = 10000;
const REPORTS_AN_ORDER = 50;

/** @type {(value: unknown) => boolean} */
const isAmount = (value) => typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER;

/** @type {(value: unknown) => value is Uint8Array} */
const isBytes = (value) => value instanceof Uint8Array && value.length === value.buffer.byteLength;

/** How much more one worker may send. */
export class Allowance {
  /** @param {number} logLimit */
  constructor(logLimit) {
    this.since = performance.now();
    this.reports = FIRST_REPORTS;
    this.bytes = { log: logLimit && logLimit + LOG_MARGIN, printed: LIMITS.printedBytes + 1024, reply: 0 };
  }

  /** The worker has been sent something to answer. */
  renew() {
    this.reports += REPORTS_AN_ORDER;
    this.bytes.reply = LONGEST_REPLY;
  }

  /** @type {(message: unknown) => message is Report[]} */
  admits(message) {
    if (!Array.isArray(message)) return false;
    this.reports -= Math.max(1, message.length);
    if (this.reports + REPORTS_A_SECOND * (performance.now() - this.since) / 1000 < 0) return false;
    for (const report of message) {
      if (!Array.isArray(report) || !this.admitsOne(report[0], report[1])) return false;
    }
    return true;
  }

  /** @type {(kind: unknown, value: any) => boolean} */
  admitsOne(kind, value) {
    switch (kind) {
      case "log": case "reply": return isBytes(value) && (this.bytes[kind] -= value.length) >= 0;
      case "output": case "errors": return isBytes(value) && (this.bytes.printed -= value.length) >= 0;
      case "working": case "waiting": case "memory": case "outputFile": case "crashed": return isAmount(value);
      case "exited": return Number.isInteger(value) && value >= 0 && value < 256;
      case "failed": return typeof value === "string" && value.length < 1000;
      case "starved": return isAmount(value?.pieces) && value.readings instanceof Float64Array &&
        value.readings.length <= LIMITS.clockReadings;
      default: return false;
    }
  }
}
