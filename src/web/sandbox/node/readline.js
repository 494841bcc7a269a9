// Node's readline, as it works when its input is no terminal.
"use strict";

const EventEmitter = require("events");
const { StringDecoder, eventsOf } = require("./stream");

class Interface extends EventEmitter {
  /**
   * @param {any} options or the input
   * @param {any} [output]
   */
  constructor(options, output) {
    super();
    this.input = options.input ?? options;
    this.output = options.output ?? output;
    this.promptText = options.prompt ?? "> ";
    this.closed = false;
    /** @type {((line: string) => void) | undefined} */
    this.asker = undefined;
    const decoder = new StringDecoder();
    let unfinished = "";
    const onData = (/** @type {Uint8Array | string} */ chunk) => {
      const lines = (unfinished + decoder.write(chunk)).split(/\r?\n|\r(?!$)/);
      unfinished = lines.pop() ?? "";
      for (const line of lines) this.give(line);
    };
    const onEnd = () => {
      if (unfinished) this.emit("line", unfinished.replace(/\r$/, ""));
      this.close();
    };
    this.input.on("data", onData).on("end", onEnd).resume();
    this.once("close", () => this.input.off("data", onData).off("end", onEnd));
  }

  /** @param {string} line */
  give(line) {
    const { asker } = this;
    this.asker = undefined;
    if (asker) asker(line);
    else this.emit("line", line);
  }

  /** @type {(query: string, ...rest: any[]) => unknown} */
  question(query, ...rest) {
    if (this.closed) throw Object.assign(new Error("readline was closed"), { code: "ERR_USE_AFTER_CLOSE" });
    this.asker ??= rest.pop();
    this.resume().output?.write(query);
    return undefined;
  }

  prompt() { this.resume().output?.write(this.promptText); }
  /** @param {string} text */
  setPrompt(text) { this.promptText = text; }
  getPrompt() { return this.promptText; }
  pause() { return (this.input.pause(), this); }
  resume() { return (this.input.resume(), this); }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.pause().emit("close");
  }

  [Symbol.asyncIterator]() { return eventsOf(this, "line", "close"); }
}

class PromisingInterface extends Interface {
  /** @param {string} query */
  question(query) {
    return new Promise((resolve) => super.question(query, resolve));
  }
}

/** @param {typeof Interface} Kind */
const moduleOf = (Kind) => ({
  Interface: Kind,
  /** @type {(options: any, output?: any) => Interface} */
  createInterface: (options, output) => new Kind(options, output),
});

const onlyForTerminals = () => true;

module.exports = {
  ...moduleOf(Interface), promises: moduleOf(PromisingInterface), cursorTo: onlyForTerminals,
  moveCursor: onlyForTerminals, clearLine: onlyForTerminals, clearScreenDown: onlyForTerminals,
  emitKeypressEvents: onlyForTerminals,
};
