// Plays node: takes its command line, and sets up its globals.
"use strict";

const { seedChance } = require("../worker/chance");
const { HOLLOW, builtins } = require("./builtins");
const { importedNames } = require("./es_modules");
const { addFiles, paths } = require("./fs");
const { loop, timerFunctions } = require("./loop");
const { load, resolve } = require("./modules");
const { process } = require("./process");
const { installStacks } = require("./stacks");
const { followProxies } = require("./util");

// A program may use these as names of its own, or test for them. Removing them is no defence.
const WORKERS_NAMES = ["name", "self", "close", "location", "origin", "postMessage", "onmessage", "importScripts",
  "addEventListener", "requestAnimationFrame", "ImageData", "OffscreenCanvas", "XMLHttpRequest"];

function installGlobals() {
  const { console, buffer: { Buffer } } = builtins;
  for (const [name, value] of Object.entries({ ...timerFunctions, console, process, Buffer, global: globalThis })) {
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  }
  for (let holder = globalThis; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
    for (const name of WORKERS_NAMES) Reflect.deleteProperty(holder, name);
  }
  installStacks();
  followProxies();
}

/**
 * A program that is refused as it is read gets no verdict. One that threw an error would fail.
 * @type {(file: string, reply: string) => string}
 */
function checkedOutline(file, reply) {
  if (reply.startsWith("!")) return reply;
  const { text, setting } = JSON.parse(reply.split("\n")[0]);
  const need = importedNames(text, setting.isModule).find((name) => {
    try {
      return HOLLOW.includes(resolve(name, file).replace(/^node:/, ""));
    } catch (_missing) {
      return !name.startsWith(".");
    }
  });
  const refusal = `showed that it uses ${need}, which a browser lacks; judge it with fillscope's desktop program`;
  return need ? `!${JSON.stringify({ kind: "faulted", text: refusal })}\n.\n` : reply;
}

/**
 * What serve.js does with each line, since a worker cannot block on a pipe.
 * @type {(script: string) => Answer}
 */
function runner(script) {
  const { parse } = JSON;
  const { reply } = load(script).exports;
  return async (line) => {
    const request = parse(line);
    loop.setRunning(true);
    const text = await reply(request);
    loop.setRunning(false);
    return request.outline ? checkedOutline(request.outline, text) : text;
  };
}

/** @type {Interpreter} */
async function run(job) {
  addFiles(job);
  const words = job.arguments.slice(1);
  /** @type {unknown[]} */
  const preloaded = [];
  while (words[0].startsWith("--")) {
    const [flag, value] = String(words.shift()).split("=");
    if (flag === "--require") preloaded.push(words.shift());
    if (flag === "--random-seed") seedChance(Number(value));
  }
  const script = paths.resolve(words.shift());
  process.argv = [process.execPath, script, ...words];
  process.env = Object.fromEntries(job.environment.map((each) => each.split(/=(.*)/s)));
  if (job.pipes.length > 0) return runner(script);
  loop.run(() => {
    for (const file of preloaded) load(paths.resolve(file));
    load(resolve(script, "/"), true);
  });
  return loop.setRunning(true);
}

async function prepare() {
  installGlobals();
  return run;
}

module.exports = { prepare };
