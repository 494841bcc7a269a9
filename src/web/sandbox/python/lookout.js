// Tells the page what a busy Python is doing. It only reads memory, so it works after a fatal error too.
"use strict";

const { realTime } = require("../worker/clock");
const link = require("../worker/link");

const STEPS_A_TICK = 3000;
const LOOK_MILLISECONDS = 5;
const SHORT_LOG = 1 << 14;
const LONGEST_OUTPUT_FILE = 1 << 20;
// Where CPython keeps a BytesIO's bytes object and its length, and where a bytes object's data begins.
const [BYTES_OFFSET, LENGTH_OFFSET, DATA_OFFSET] = [8, 16, 16];

class Lookout {
  /** @param {any} pyodide */
  constructor(pyodide) {
    this.runtime = pyodide._module;
    this.log = { address: 0, sent: 0, overflow: new Uint8Array() };
    this.outputFile = "";
    this.wasTooLong = false;
    this.memory = this.lastLook = 0;
  }

  sendLog() {
    const { log, runtime: { HEAPU8, HEAPU32 } } = this;
    const length = log.address && HEAPU32[(log.address + LENGTH_OFFSET) >>> 2];
    if (length <= log.sent) return;
    const data = HEAPU32[(log.address + BYTES_OFFSET) >>> 2] + DATA_OFFSET;
    link.writeLog(HEAPU8.slice(data + log.sent, data + length));
    log.sent = length;
  }

  look() {
    this.sendLog();
    const { HEAPU8, FS } = this.runtime;
    if (HEAPU8.length !== this.memory) link.send(["memory", this.memory = HEAPU8.length]);
    const file = this.outputFile && FS.analyzePath(this.outputFile).object;
    const isTooLong = Boolean(file) && file.usedBytes > LONGEST_OUTPUT_FILE;
    if (isTooLong !== this.wasTooLong) link.send(["outputFile", Number(this.wasTooLong = isTooLong)]);
    link.send();
  }

  /** Python asks for signals every 50 steps, which is a busy worker's only chance, and more often than it needs. */
  tick() {
    const { log, runtime } = this;
    if (log.address && log.sent < SHORT_LOG) this.sendLog();
    else runtime.HEAPU32[runtime.__Py_emscripten_signal_clock >>> 2] = STEPS_A_TICK;
    if (realTime() - this.lastLook > LOOK_MILLISECONDS) {
      this.look();
      this.lastLook = realTime();
    }
    return 0;
  }
}

module.exports = { Lookout };
