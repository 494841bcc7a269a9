// Plays python3 and node for fillscope, each process in a fresh worker that has no network and no storage.
//
// A worker cannot wait for a message in the middle of a call. So a program that blocks on live input is ended, and
// when more has been typed it is run again, with the same random numbers and the same readings of the clock.

import { Allowance, LIMITS } from "./reports.js";
import { Transcript } from "./transcript.js";
import { SILENCE, hireWorker, keepSpare } from "./workers.js";

const [SIGINT, SIGKILL, SIGSEGV] = [2, 9, 11];
/** @type {Record<string, string>} */
const LANGUAGES = { python3: "Python", node: "JavaScript" };

/** @type {(path: string, name: string) => string} */
const beside = (path, name) => path.replace(/[^/]*$/, name);

/**
 * Where a recorder is asked to write. A worker never names a path itself.
 * @type {(launch: Launch) => {log: string, log_limit: number} | undefined}
 */
function recordingOf(launch) {
  const recorder = launch.arguments.find((word) => /\/record\.(py|js)$/.test(word));
  const request = recorder && launch.files.find(([path]) => path === beside(recorder, "request.json"));
  return request ? JSON.parse(new TextDecoder().decode(request[1])) : undefined;
}

class Child {
  /**
   * @param {Launch} launch
   * @param {Listener} listener
   */
  constructor(launch, listener) {
    this.launch = launch;
    this.listener = listener;
    this.recording = recordingOf(launch);
    this.seed = crypto.getRandomValues(new Uint32Array(1))[0];
    /** @type {(Uint8Array | null)[]} Null is the end. */
    this.input = launch.input ? [launch.input, null] : [];
    /** @type {object[]} Kept in case the first worker never starts. */
    this.earlyRequests = [];
    this.past = { pieces: 0, readings: new Float64Array() };
    this.transcript = new Transcript((descriptor, bytes) => listener.printed(descriptor, bytes));
    /** @type {import("./workers.js").Hire | undefined} */
    this.worker = undefined;
    this.allowance = new Allowance(0);
    this.logSize = this.memory = this.mostWorked = 0;
    /** @type {{seconds: number, since?: number}} */
    this.work = { seconds: 0 };
    this.hasStarted = this.hasRetried = this.hasEnded = false;
    this.run();
  }

  run() {
    const worker = this.worker = hireWorker(this.launch.arguments[0]);
    this.allowance = new Allowance(this.recording?.log_limit ?? 0);
    worker.onLoading = (fraction) => this.hasStarted || this.listener.loading(fraction);
    worker.onLost = (cause) => this.fail(cause);
    worker.port.onmessageerror = () => this.end(0, SIGKILL);
    worker.port.onmessage = ({ data }) => {
      if (!this.allowance.admits(data)) return this.end(0, SIGKILL);
      for (const [kind, value] of data) {
        if (this.worker === worker) this.take(kind, value);
      }
    };
    const { launch, input, seed, past } = this;
    /** @type {Job} */
    const job = { ...launch, input, isLive: !launch.input, log: this.recording?.log, seed, past, limits: LIMITS };
    worker.port.postMessage({ job });
    for (const order of this.earlyRequests.splice(0)) this.send(order);
  }

  /** @type {(kind: Report[0], value: any) => void} */
  take(kind, value) {
    const { listener } = this;
    switch (kind) {
      case "working": case "waiting": return this.noteWork(value, kind === "working");
      case "output": case "errors": return this.print(kind === "output" ? 1 : 2, value);
      case "log": return this.log(value);
      case "reply": return listener.replied(value);
      case "memory": return void (this.memory = value);
      case "outputFile": return this.noteOutputFile(value > 0);
      case "starved": return this.awaitInput(value);
      case "exited": return this.end(value, 0);
      case "crashed": return this.end(0, SIGSEGV);
      case "failed": return this.fail(value);
    }
  }

  /** @type {(seconds: number, goesOn: boolean) => void} */
  noteWork(seconds, goesOn) {
    this.work = { seconds, since: goesOn ? performance.now() : undefined };
    this.worker?.setBusy(goesOn);
    if (this.hasStarted) return;
    this.hasStarted = true;
    this.listener.started();
  }

  /** @type {(descriptor: number, bytes: Uint8Array) => void} */
  print(descriptor, bytes) {
    if (this.launch.input) this.listener.printed(descriptor, bytes);
    else this.transcript.print(descriptor, bytes);
  }

  /** @param {Uint8Array} bytes */
  log(bytes) {
    if (!this.recording) return;
    if (this.logSize === 0) this.listener.truncated(this.recording.log, 0);
    this.listener.wrote(this.recording.log, this.logSize, bytes);
    this.logSize += bytes.length;
  }

  /** @param {boolean} isTooLong for the judge, which looks only at its size */
  noteOutputFile(isTooLong) {
    const [pipe] = this.launch.pipes;
    if (pipe) this.listener.truncated(beside(pipe, "scratch/.output"), isTooLong ? (1 << 20) + 1 : 0);
  }

  /** @param {Job["past"]} past */
  awaitInput({ pieces, readings }) {
    if (pieces < this.past.pieces || pieces > this.input.length) return this.end(0, SIGKILL);
    this.past = { pieces: pieces + 1, readings };
    this.dismissWorker();
    this.transcript.rewind();
    this.logSize = 0;
    if (this.input.length > pieces) this.run();
  }

  /** @param {Uint8Array | null} piece */
  give(piece) {
    if (this.hasEnded || this.input[this.input.length - 1] === null) return;
    this.input.push(piece);
    if (this.worker) this.send({ input: piece });
    else this.run();
  }

  /** @param {object} order */
  send(order) {
    this.allowance.renew();
    this.worker?.setBusy(true);
    if (!this.hasStarted && "request" in order) this.earlyRequests.push(order);
    this.worker?.port.postMessage(order);
  }

  /** A second run counts only once it has got further than the first. */
  workedSeconds() {
    const { seconds, since } = this.work;
    const worked = seconds + (since === undefined ? 0 : (performance.now() - since) / 1000);
    return this.mostWorked = Math.max(this.mostWorked, worked);
  }

  dismissWorker() {
    this.work = { seconds: this.workedSeconds() };
    this.worker?.dismiss();
    this.worker = undefined;
    if (this.hasStarted) keepSpare(this.launch.arguments[0]);
  }

  /** @param {string} cause */
  fail(cause) {
    if (this.hasStarted) return this.end(0, SIGSEGV);
    // An earlier program may have brought the sandbox down.
    if (cause === SILENCE && !this.hasRetried) {
      this.hasRetried = true;
      this.dismissWorker();
      return this.run();
    }
    const language = LANGUAGES[this.launch.arguments[0]];
    this.listener.failed(`${language} could not start, because ${cause}. Try again, or reload the page.`);
    this.end(127, 0);
  }

  /** @type {(status: number, signal: number) => void} */
  end(status, signal) {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.dismissWorker();
    this.listener.exited(status, signal);
  }
}

/**
 * The listener is first called after this has returned. Interrupting or killing calls its `exited` at once.
 * @type {(launch: Launch, listener: Listener) => ChildProcess}
 */
export function startProcess(launch, listener) {
  const child = new Child(launch, listener);
  return {
    // A view would be sent with all the memory behind it.
    request: (bytes) => child.send({ request: bytes.slice() }),
    type: (bytes) => void (bytes.length > 0 && child.give(bytes.slice())),
    endInput: () => child.give(null),
    interrupt: () => child.end(0, SIGINT),
    kill: () => child.end(0, SIGKILL),
    workedSeconds: () => child.workedSeconds(),
    residentBytes: () => child.memory,
  };
}
