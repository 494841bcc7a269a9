// Contest programs read /dev/stdin, which Windows lacks. Loading this gives it to them there.
"use strict";

const fs = require("fs");

if (process.platform === "win32") {
  const { readFileSync } = fs;
  fs.readFileSync = (/** @type {any} */ file, /** @type {any} */ options) =>
    readFileSync(file === "/dev/stdin" ? 0 : file, options);
}
