// Entry point: node record.js PROGRAM CALL, with the log open as file descriptor 3.
// Runs the rewritten program as node would run the original, and logs how it ended.
"use strict";

const fs = require("fs");
const Module = require("module");
const path = require("path");
const { pathToFileURL } = require("url");
const { inspect } = require("util");
const hooks = require("./hooks");
const { Op, Ending, writeText, flush } = require("./log");
const { HOOKS, parse, rewrite } = require("./rewrite");

const OUTPUT_BUDGET = 1 << 20;
const MODULE_COPY = path.join(__dirname, "program.mjs");

/** @type {(ending: number, line: number, message: string) => void} */
function end(ending, line, message) {
  writeText(Op.END, ending, line, message.slice(0, 500));
  flush();
}

/**
 * Reads the file as a script if it can be one, and else as an ES module.
 * @type {(program: string, source: string) => import("./syntax").Node}
 */
function parseProgram(program, source) {
  if (program.endsWith(".mjs")) return parse(source, "module");
  try {
    return parse(source, "script");
  } catch (/** @type {any} */ scriptError) {
    try {
      return parse(source, "module");
    } catch (/** @type {any} */ moduleError) {
      throw moduleError.pos > scriptError.pos ? moduleError : scriptError;
    }
  }
}

/**
 * Copies what the program prints into the log, up to a budget.
 * @param {any} stream
 */
function copyOutput(stream) {
  const write = stream.write;
  let budget = OUTPUT_BUDGET;
  // Writes to a pipe may otherwise wait in memory, where a kill would lose them.
  if (stream._handle && stream._handle.setBlocking) stream._handle.setBlocking(true);
  stream.write = (/** @type {any[]} */ ...args) => {
    if (budget > 0) {
      const text = String(args[0]);
      writeText(Op.OUTPUT, 0, 0, text.slice(0, budget));
      flush();
      budget -= text.length + 1;
    }
    return write.apply(stream, args);
  };
}

/**
 * Logs an uncaught exception, and prints it without the recorder's frames.
 * @type {(error: any, program: string, lineCount: number) => void}
 */
function report(error, program, lineCount) {
  const isError = error instanceof Error;
  /** @param {string} text */
  const renamed = (text) => text.split(pathToFileURL(MODULE_COPY).href).join(program).split(MODULE_COPY).join(program);
  const lines = renamed(isError ? String(error.stack) : `Uncaught ${inspect(error)}`).split("\n")
    .filter((line) => !line.includes(__dirname) && !/^\s+at .*node:internal/.test(line));
  const frame = lines.find((line) => /^\s+at /.test(line) && line.includes(program)) || "";
  const line = Number((/:(\d+):\d+\)?$/.exec(frame) || [0, 0])[1]);
  const message = isError ? renamed(`${error.name}: ${error.message}`) : lines[0];
  if (line > lineCount) {
    end(Ending.BAD_CALL, 0, message);
    return;
  }
  const overflowed = error instanceof RangeError && error.message.includes("call stack");
  end(overflowed ? Ending.OVERFLOW : Ending.EXCEPTION, line, message);
  process.stderr.write(`${lines.join("\n")}\n`);
}

/** @type {(program: string, lineCount: number) => void} */
function watchProcess(program, lineCount) {
  copyOutput(process.stdout);
  copyOutput(process.stderr);
  process.on("uncaughtException", (/** @type {any} */ error) => {
    if (process.listenerCount("uncaughtException") > 1) return; // The program handles it.
    report(error, program, lineCount);
    process.exit(1);
  });
  process.on("exit", () => end(Ending.FINISHED, 0, ""));
  setInterval(flush, 100).unref(); // For a program that is waiting when its time runs out.
}

/** @type {(program: string, name: string) => string} */
function resolveImport(program, name) {
  if (name.startsWith(".")) return new URL(name, pathToFileURL(program)).href;
  try {
    const found = Module.createRequire(program).resolve(name);
    return path.isAbsolute(found) ? pathToFileURL(found).href : name;
  } catch (_notFound) {
    return name; // Importing it gives node's own message.
  }
}

/** @type {(program: string, text: string, isMain: boolean) => void} */
function runScript(program, text, isMain) {
  const script = new Module(isMain ? "." : program);
  script.filename = program;
  script.paths = Module._nodeModulePaths(path.dirname(program));
  if (isMain) process.mainModule = script;
  script._compile(text, program);
}

/**
 * The statement that --call adds after the program's last line.
 * @param {string} call
 */
function driver(call) {
  if (!call) return "";
  const expression = `(${call.replace(/;\s*$/, "")}\n)`;
  parse(expression, "script");
  return `\n;((value) => value === undefined || console.log(value))${expression};`;
}

/** @type {(program: string, call: string) => void} */
function main(program, call) {
  const source = fs.readFileSync(program, "utf8").replace(/^\uFEFF/, "");
  let failure = Ending.BAD_CALL;
  let tree, text;
  try {
    const ending = driver(call);
    failure = Ending.BAD_SYNTAX;
    tree = parseProgram(program, source);
    text = rewrite(source, tree, pathToFileURL(program).href, (name) => resolveImport(program, name)) + ending;
  } catch (/** @type {any} */ error) {
    end(failure, error.loc ? error.loc.line : 0, error.message.replace(/ \(\d+:\d+\)$/, ""));
    return;
  }
  Object.defineProperty(globalThis, HOOKS, { value: hooks });
  process.argv = [process.argv[0], program];
  watchProcess(program, source.split("\n").length);
  if (tree.sourceType === "module") {
    fs.writeFileSync(MODULE_COPY, text);
    import(pathToFileURL(MODULE_COPY).href);
  } else {
    runScript(program, text, !call);
  }
}

main(path.resolve(process.argv[2]), process.argv[3]);
