// Takes a worker's orders from the page: its job, and then input or requests.
"use strict";

const { seedChance } = require("./chance");
const { repeatReadings } = require("./clock");
const { input } = require("./input");
const link = require("./link");

const NEWLINE = 10;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** @type {(job: Job, interpreter: Promise<Interpreter>) => Promise<Answer | void>} */
async function begin(job, interpreter) {
  input.open(job);
  const run = await interpreter.catch((error) => link.end(["failed", String(error).slice(0, 200)]));
  seedChance(job.seed);
  if (job.isLive) repeatReadings(job.past.readings, job.limits.clockReadings);
  link.setWorking(true);
  return run(job);
}

/** @param {unknown} error */
function crash(error) {
  link.print(2, encoder.encode(`${error}\n`));
  link.end(["crashed", 0]);
}

/** @type {(port: MessagePort, prepare: () => Promise<Interpreter>) => void} */
function serve(port, prepare) {
  // The browser would show each of these in its console, and tell the frame.
  addEventListener("unhandledrejection", (event) => event.preventDefault());
  addEventListener("error", (event) => event.preventDefault());
  const interpreter = prepare();
  /** @type {Promise<Answer | void>} */
  let started;
  /** @type {Uint8Array[]} */
  const request = [];

  /** @param {string} line */
  async function reply(line) {
    const answer = /** @type {Answer} */ (await started);
    link.setWorking(true);
    const bytes = encoder.encode(await answer(line));
    link.setWorking(false, ["reply", bytes]);
  }

  port.onmessage = ({ data }) => {
    if (data.job) {
      link.open(port, data.job.limits);
      started = begin(data.job, interpreter);
      started.then((answer) => answer && link.setWorking(false), crash);
    } else if (data.request) {
      request.push(data.request);
      // The next request waits for this one's reply, so a line ends where a piece does.
      if (data.request[data.request.length - 1] !== NEWLINE) return;
      reply(decoder.decode(link.joined(request.splice(0)))).catch(crash);
    } else {
      input.add(data.input);
    }
  };
}

module.exports = { serve };
