// Plays python3. fillscope_browser.py is the other half.
"use strict";

const link = require("../worker/link");
const { Lookout } = require("./lookout");
const { call, restore } = require("./pyodide");
const { isOverflow, surviving } = require("./runner");

/** @type {(pyodide: any, lookout: Lookout) => void} */
function connect(pyodide, lookout) {
  const writer = (/** @type {number} */ descriptor) => ({
    write(/** @type {Uint8Array} */ bytes) {
      lookout.sendLog();
      link.print(descriptor, bytes);
      return bytes.length;
    },
  });
  pyodide.setStdout(writer(1));
  pyodide.setStderr(writer(2));
  pyodide.setStdin({
    read(/** @type {Uint8Array} */ into) {
      lookout.sendLog();
      const bytes = link.read(into.length);
      into.set(bytes);
      return bytes.length;
    },
  });
  pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: () => lookout.tick(), set() {} }));
}

/** @type {(FS: any, job: Job) => void} */
function addFiles(FS, { folders, files, folder }) {
  for (const path of [folder, ...folders]) FS.mkdirTree(path);
  for (const [path, bytes] of files) {
    FS.mkdirTree(path.replace(/[^/]*$/, ""));
    FS.writeFile(path, bytes);
  }
  FS.chdir(folder || "/");
}

/** @param {Kit} kit */
async function freshPython(kit) {
  const { pyodide, limitStack } = await restore(kit);
  const browser = pyodide.pyimport("fillscope_browser");
  const lookout = new Lookout(pyodide);
  connect(pyodide, lookout);
  const host = {
    limit_stack: limitStack,
    exit(/** @type {number} */ status) {
      lookout.sendLog();
      link.end(["exited", status & 255]);
    },
    sleep(/** @type {number} */ seconds) {
      lookout.look();
      link.sleep(1000 * seconds);
    },
    follow_log(/** @type {number} */ address, /** @type {any} */ overflow) {
      lookout.log = { address, sent: 0, overflow: overflow.toJs() };
    },
  };
  /** @param {Job} job */
  const begin = (job) => {
    addFiles(pyodide.FS, job);
    browser.begin(host, JSON.stringify(job.environment));
  };
  return {
    /** @param {Job} job */
    async run(job) {
      begin(job);
      try {
        await call(pyodide, browser.run, JSON.stringify(job.arguments.slice(1)));
      } catch (error) {
        lookout.sendLog();
        if (!isOverflow(error)) throw error;
        link.writeLog(lookout.log.overflow);
        link.print(2, new TextEncoder().encode("RecursionError: the browser's stack is full\n"));
        link.end(["exited", 1]);
      }
    },

    /** @type {(job: Job) => Answer} */
    serve(job) {
      begin(job);
      lookout.outputFile = job.pipes[0].replace(/[^/]*$/, "scratch/.output");
      const answer = browser.runner(job.arguments[1]);
      return (line) => call(pyodide, answer, line).finally(() => lookout.look());
    },
  };
}

/** @type {(kit: Kit) => Promise<Interpreter>} */
async function prepare(kit) {
  const python = await freshPython(kit);
  return async (job) => (job.pipes.length === 0
    ? python.run(job) : surviving(python.serve(job), async () => (await freshPython(kit)).serve(job)));
}

module.exports = { prepare };
