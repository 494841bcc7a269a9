// As much of node's streams as reading and printing take.
"use strict";

const { Buffer } = require("buffer");
const EventEmitter = require("events");
const { loop, timerFunctions: { setImmediate } } = require("./loop");

class StringDecoder {
  constructor(encoding = "utf8") {
    this.encoding = encoding;
    this.utf8 = /^utf-?8$/i.test(encoding) ? new TextDecoder("utf-8", { ignoreBOM: true }) : undefined;
  }

  /** @type {(bytes: Uint8Array | string) => string} */
  write(bytes) {
    if (typeof bytes === "string") return bytes;
    return this.utf8?.decode(bytes, { stream: true }) ?? Buffer.from(bytes).toString(this.encoding);
  }

  end() {
    return this.utf8?.decode() ?? "";
  }
}

/**
 * Yields what an emitter gives, from now until its last event.
 * @type {(emitter: any, event: string, last: string) => AsyncGenerator<any>}
 */
function eventsOf(emitter, event, last) {
  /** @type {unknown[]} */
  const waiting = [];
  let isOver = false;
  let tell = () => {};
  emitter.on(event, (/** @type {unknown} */ value) => (waiting.push(value), tell()));
  emitter.once(last, () => (isOver = true, tell()));
  return (async function* () {
    while (waiting.length > 0 || !isOver) {
      if (waiting.length > 0) yield* waiting.splice(0);
      else await new Promise((resolve) => (tell = () => resolve(0)));
    }
  })();
}

class Readable extends EventEmitter {
  /** @param {{read?: () => void}} options */
  constructor({ read } = {}) {
    super();
    if (read) this._read = read;
    /** @type {any[]} */
    this.chunks = [];
    /** @type {StringDecoder | undefined} */
    this.decoder = undefined;
    /** @type {boolean | null} */
    this.readableFlowing = null;
    this.hasAll = this.readableEnded = this.isDue = this.isAsking = false;
  }

  _read() {}

  isWanted() {
    return !this.readableEnded && (this.readableFlowing || this.listenerCount("readable") > 0);
  }

  /** @param {unknown} chunk or null for the end */
  push(chunk) {
    if (chunk === null) this.hasAll = true;
    else this.chunks.push(Buffer.from(chunk));
    this.isAsking = false;
    this.flowSoon();
    return true;
  }

  flowSoon() {
    if (this.isDue || !this.isWanted()) return;
    this.isDue = true;
    setImmediate(() => {
      this.isDue = false;
      if (this.isWanted()) this.flow();
    });
  }

  flow() {
    if (this.chunks.length === 0 && !this.hasAll) {
      if (this.isAsking) return;
      this.isAsking = true;
      return this._read();
    }
    if (this.listenerCount("readable") > 0) this.emit("readable");
    else this.read();
    if (this.chunks.length > 0) return;
    if (!this.hasAll) return this.flowSoon();
    this.readableEnded = true;
    this.emit("end");
    loop.nextTick(() => this.emit("close"));
  }

  read(size = Infinity) {
    const all = Buffer.concat(this.chunks.splice(0));
    if (all.length > size) this.chunks.push(all.subarray(size));
    if (all.length === 0) return null;
    const chunk = this.decoder?.write(all.subarray(0, size)) ?? all.subarray(0, size);
    this.emit("data", chunk);
    return chunk;
  }

  /** @type {(event: string, listener: Function) => this} */
  on(event, listener) {
    super.on(event, listener);
    if (event === "data") this.readableFlowing ??= true;
    this.flowSoon();
    return this;
  }

  /** @type {(event: string, listener: Function) => this} */
  addListener(event, listener) { return this.on(event, listener); }
  /** @param {string} encoding */
  setEncoding(encoding) { return Object.assign(this, { decoder: new StringDecoder(encoding) }); }
  pause() { return Object.assign(this, { readableFlowing: false }); }
  destroy() { return Object.assign(this, { readableEnded: true }); }

  resume() {
    this.readableFlowing = true;
    this.flowSoon();
    return this;
  }

  /** @param {Writable} into */
  pipe(into) {
    this.on("data", (/** @type {string} */ chunk) => into.write(chunk));
    return into;
  }

  [Symbol.asyncIterator]() { return eventsOf(this.resume(), "data", "end"); }
}

class Writable extends EventEmitter {
  /** @param {{write?: (bytes: Uint8Array, encoding: string, done: () => void) => void}} options */
  constructor({ write } = {}) {
    super();
    if (write) this._write = write;
  }

  /** @type {(bytes: Uint8Array, encoding: string, done: () => void) => void} */
  _write(_bytes, _encoding, _done) {}

  /** @type {(chunk: unknown, ...rest: any[]) => boolean} */
  write(chunk, ...rest) {
    if (typeof chunk !== "string" && !(chunk instanceof Uint8Array)) {
      throw Object.assign(new TypeError("The \"chunk\" argument must be of type string or an instance of Buffer, " +
        `TypedArray, or DataView. Received type ${typeof chunk}`), { code: "ERR_INVALID_ARG_TYPE" });
    }
    this._write(Buffer.from(chunk, typeof rest[0] === "string" ? rest[0] : undefined), "buffer", () => {});
    const done = rest.find((each) => typeof each === "function");
    if (done) loop.nextTick(done);
    return true;
  }

  /** @param {unknown} [chunk] */
  end(chunk) {
    if (chunk && typeof chunk !== "function") this.write(chunk);
    loop.nextTick(() => this.emit("finish"));
    return this;
  }
}

module.exports = { StringDecoder, Readable, Writable, eventsOf };
