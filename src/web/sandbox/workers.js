// The page's side of the sandboxed frame: hands out fresh workers, and notices when the frame has died.

import { downloadKit } from "./kits.js";

const BEAT_MILLISECONDS = 500;
const MOST_MISSED_BEATS = 10;

export const SILENCE = "its sandbox does not answer";

/**
 * @typedef {object} Hire A worker that has run nothing yet.
 * @property {MessagePort} port
 * @property {(fraction: number) => void} onLoading
 * @property {(cause: string) => void} onLost
 * @property {(isBusy: boolean) => void} setBusy
 * @property {() => void} dismiss
 */

class Frame {
  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    /** @type {Map<string, Promise<void>>} */
    this.kits = new Map();
    /** @type {Map<number, Hire>} */
    this.hires = new Map();
    /** @type {Map<string, Hire>} */
    this.spares = new Map();
    /** @type {Set<number>} */
    this.busy = new Set();
    this.lastId = 0;
    this.missedBeats = 0;
    this.isBeating = false;
    port1.onmessage = ({ data }) => {
      this.missedBeats = 0;
      if (data.unfit) this.kits.delete(data.unfit);
      this.hires.get(data.lost)?.onLost(data.cause);
    };
    this.element = document.createElement("iframe");
    this.element.setAttribute("sandbox", "allow-scripts");
    this.element.hidden = true;
    this.element.src = new URL("frame.html", import.meta.url).href;
    this.loaded = new Promise((resolve) => this.element.addEventListener("load", resolve, { once: true }))
      .then(() => this.element.contentWindow?.postMessage(null, "*", [port2]));
    document.documentElement.append(this.element);
  }

  /** @param {string} interpreter */
  equip(interpreter) {
    const loading = (/** @type {number} */ fraction) => this.hires.forEach((hire) => hire.onLoading(fraction));
    const sent = this.kits.get(interpreter) || Promise.all([downloadKit(interpreter, loading), this.loaded]).then(
      ([kit]) => this.port.postMessage({ kit }));
    this.kits.set(interpreter, sent);
    return sent;
  }

  /** @param {string} interpreter */
  start(interpreter) {
    const id = ++this.lastId;
    const { port1, port2 } = new MessageChannel();
    /** @type {Hire} */
    const hire = {
      port: port1,
      onLoading() {},
      onLost: () => { // While it is a spare.
        this.spares.delete(interpreter);
        hire.dismiss();
      },
      setBusy: (isBusy) => {
        if (isBusy) this.busy.add(id);
        else this.busy.delete(id);
        this.beat();
      },
      dismiss: () => {
        this.busy.delete(id);
        port1.onmessage = null;
        port1.close();
        this.hires.delete(id);
        this.port.postMessage({ stop: id });
      },
    };
    this.hires.set(id, hire);
    this.equip(interpreter).then(() => {
      if (this.hires.has(id)) this.port.postMessage({ start: id, interpreter, port: port2 }, [port2]);
    }, (error) => {
      this.kits.delete(interpreter);
      if (this.hires.has(id)) hire.onLost(error.message);
    });
    return hire;
  }

  /** A program that uses up the memory takes the frame's process with it, and no event says so. */
  async beat() {
    if (this.isBeating) return;
    this.isBeating = true;
    await this.loaded;
    for (this.missedBeats = 0; this.busy.size > 0; this.missedBeats++) {
      if (this.missedBeats >= MOST_MISSED_BEATS) return this.abandon();
      this.port.postMessage({});
      await new Promise((resolve) => setTimeout(resolve, BEAT_MILLISECONDS));
    }
    this.isBeating = false;
  }

  abandon() {
    frame = undefined;
    this.element.remove();
    for (const hire of [...this.hires.values()]) hire.onLost(SILENCE);
  }
}

/** @type {Frame | undefined} */
let frame;

/** @param {string} interpreter */
export function hireWorker(interpreter) {
  frame ??= new Frame();
  const hire = frame.spares.get(interpreter) ?? frame.start(interpreter);
  frame.spares.delete(interpreter);
  hire.setBusy(true);
  return hire;
}

/** @param {string} interpreter whose next process is to start at once */
export function keepSpare(interpreter) {
  if (frame && !frame.spares.has(interpreter)) frame.spares.set(interpreter, frame.start(interpreter));
}
