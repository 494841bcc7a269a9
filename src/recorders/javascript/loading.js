// Hands node the rewritten text of the program's own files, as it loads them by its own rules.
"use strict";

const { readFileSync } = require("fs");
const Module = require("module");
const path = require("path");
const { fileURLToPath, pathToFileURL } = require("url");
const { MessageChannel } = require("worker_threads");
const { File, files, isOwn } = require("./files");
const { stackHeight, unwindTo } = require("./frames");
const { Finish, request, stop } = require("./raw_log");
const { withoutWarnings } = require("./parser");
const { rewrite } = require("./rewrite");

let followsModules = false;

/** @type {(source: string) => string} */
const withoutMark = (source) => source.replace(/^\uFEFF/, "");

/**
 * The rewritten file, unless it is to run as it is.
 * @type {(filePath: string, source: string, expectsModule: boolean) => File | undefined}
 */
function prepare(filePath, source, expectsModule) {
  if (request.source && filePath === files[0].path) return files[0];
  const known = files.find((file) => file.path === filePath && [file.source, file.text].includes(withoutMark(source)));
  if (known || !isOwn(filePath)) return known && known.text !== known.script ? known : undefined;
  try {
    const file = new File(filePath, withoutMark(source), expectsModule);
    file.declare();
    file.runAs(rewrite(file, "", ""));
    if (file.importsModules) followModules();
    return file;
  } catch (_unreadable) {
    return undefined; // If it is at fault, node will say so.
  }
}

/**
 * What to load in place of a file that node takes to have this format, if it is an ES module of the program's.
 * @type {(url: string, format: unknown) => {format: string, source: string, shortCircuit: true} | undefined}
 */
function moduleAt(url, format) {
  const filePath = url.startsWith("file:") ? fileURLToPath(url) : "";
  const isScript = /^(module|commonjs)/.test(String(format)) || (!format && /\.[cm]?[jt]s$/.test(filePath));
  if (!filePath || !isScript || !(filePath === files[0].path || isOwn(filePath))) return undefined;
  const isModule = String(format).startsWith("module");
  const file = prepare(filePath, readFileSync(filePath, "utf8"), isModule);
  return file && (isModule || file.isModule) ? { format: "module", source: file.text, shortCircuit: true } : undefined;
}

/** Before node 22.15, module hooks have a thread of their own, which asks this one. */
function followModulesFromThread(/** @type {Function} */ register) {
  const { port1, port2 } = new MessageChannel();
  port1.on("message", (/** @type {any} */ { id, url, format }) => {
    port1.postMessage({ id, own: moduleAt(url, format) });
  });
  port1.unref();
  const hooks = pathToFileURL(path.join(__dirname, "module_hooks.js")).href;
  register(hooks, { data: port2, transferList: [port2] });
}

/** Module hooks cost time, so they wait until a file may need them. */
function followModules() {
  if (followsModules) return;
  followsModules = true;
  withoutWarnings(() => {
    if (Module.registerHooks) {
      Module.registerHooks({
        load: (/** @type {string} */ url, /** @type {any} */ context, /** @type {Function} */ next) => {
          const isRequired = [...context.conditions || []].includes("require");
          const loaded = next(url, context);
          return (!isRequired && moduleAt(url, loaded.format)) || loaded;
        },
      });
    } else if (Module.register) {
      followModulesFromThread(Module.register);
    } else if (files[0].isModule) {
      stop(Finish.REFUSED, `it is an ES module, which needs node 18.19 or later; this is ${process.version}`);
    }
  });
}

function followScripts() {
  const compile = Module.prototype._compile;
  /** @type {(this: Module, source: string, filePath: string, format?: string, ...rest: unknown[]) => unknown} */
  Module.prototype._compile = function (source, filePath, format, ...rest) {
    const file = prepare(filePath, source, String(format).startsWith("module"));
    if (!file) return compile.call(this, source, filePath, format, ...rest);
    if (this === process.mainModule) {
      const detectsModules = process.features.require_module && !String(format).startsWith("commonjs");
      if (file.isModule && !detectsModules) return void import(file.url);
      if (request.call) process.mainModule = new Module(".");
    }
    const height = stackHeight();
    try {
      const plainFormat = format && format !== "typescript" ? format.replace("-typescript", "") : undefined;
      return compile.call(this, file.text, filePath, plainFormat, ...rest);
    } finally {
      unwindTo(height);
    }
  };
}

module.exports = { withoutMark, followScripts, followModules };
