// Runs a program's text afresh, and gives the way to call it.
"use strict";

const Module = require("module");
const path = require("path");
const { compileFunction } = require("vm");

const DEEP_STACK_KB = 7000;
const OWN_FOLDER = path.dirname(__dirname);
const givenGlobals = new Set(Object.keys(globalThis));

class Exit extends Error {
  /** @param {unknown} status */
  constructor(status) {
    super(`it exited with status ${status || 0}`);
    this.status = status;
  }
}

process.exit = (/** @type {unknown} */ status) => {
  throw new Exit(status);
};
// What a program's top level leaves waiting is not what is judged.
process.on("uncaughtException", () => {});

function forgetLastRun() {
  for (const name of Object.keys(globalThis)) {
    if (!givenGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
  for (const name of Object.keys(require.cache)) {
    if (!name.startsWith(OWN_FOLDER)) delete require.cache[name];
  }
}

/** @type {(request: any) => () => any} */
function compile({ text, setting, callee, path: file, folder }) {
  const own = path.join(folder, path.basename(file));
  const script = setting.isPlain ? text : require("./scripts").asScript(text, file, setting.isModule);
  // Each call of a method has a new object, as on LeetCode.
  const body = `${script.replace(/^#!/, "//")}\n;return ${callee ? `(...args) => ${callee}(...args)` : ""};`;
  const names = ["exports", "require", "module", "__filename", "__dirname"];
  try {
    const run = setting.isModule
      ? compileFunction(`"use strict"; return (async () => {${body}})();`, ["$import"], { filename: file })
      : compileFunction(body, names, { filename: file });
    return () => {
      forgetLastRun();
      if (setting.isModule) return run(require("./scripts").importerFor(own));
      const ownModule = { exports: {} };
      const ownRequire = Object.assign(Module.createRequire(own), callee ? {} : { main: ownModule });
      return run.call(ownModule.exports, ownModule.exports, ownRequire, ownModule, file, path.dirname(file));
    };
  } catch (/** @type {any} */ error) {
    throw Object.assign(error, { syntaxLine: parseInt(String(error.stack).slice(file.length + 1), 10) || 0 });
  }
}

/** @type {(request: any) => Promise<(args: any[]) => any>} */
async function load(request) {
  process.chdir(request.scratch);
  if (request.deep) require("v8").setFlagsFromString(`--stack-size=${DEEP_STACK_KB}`);
  const run = compile(request);
  if (!request.callee) return ([input]) => require("./streams").printedBy(run, input);
  const judged = await run();
  return (args) => {
    const orGrid = (/** @type {unknown} */ value) =>
      ((value === undefined || value === null) && request.in_place >= 0 ? args[request.in_place] : value);
    const value = judged(...args);
    return value instanceof Promise ? value.then(orGrid) : orGrid(value);
  };
}

module.exports = { Exit, load };
