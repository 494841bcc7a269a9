// Entry point: node --stack-size=7000 --require record.js PROGRAM ARGUMENTS…, with request.json beside this file.
"use strict";

const { isMainThread } = require("worker_threads");

/** Children are started with these, and must not be recorded. */
function hideOurFlags() {
  const flags = process.execArgv;
  const at = flags.indexOf("--require");
  if (at >= 0) flags.splice(at, 2);
  process.execArgv = flags.filter((/** @type {string} */ flag) => !flag.startsWith("--stack-size"));
}

hideOurFlags();
if (isMainThread) require("./program").startRecording();
for (const name of Object.keys(require.cache)) {
  if (name.startsWith(__dirname)) delete require.cache[name];
}
