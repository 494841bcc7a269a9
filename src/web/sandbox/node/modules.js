// Finds and loads modules, with as much of node's `module` as the recorder hooks into.
"use strict";

const { builtins } = require("./builtins");
const { SCRIPT_NAMES, compileModule, compileScript, parsesAsModule } = require("./compile");
const { failure, isFile, paths, textOf } = require("./fs");
const { process } = require("./process");

const { fileURLToPath, pathToFileURL } = builtins.url;

/** @type {Record<string, Module>} */
const cache = Object.create(null);

/** @param {string} name */
const builtinNamed = (name) => (Object.hasOwn(builtins, name.replace(/^node:/, "")) ? name.replace(/^node:/, "") : "");

/** @type {(name: string, from: string) => string} */
function resolve(name, from) {
  if (builtinNamed(name)) return name;
  const isPath = /^(\.\.?(\/|$)|\/|file:)/.test(name);
  const stems = [];
  if (isPath) stems.push(name.startsWith("file:") ? fileURLToPath(name) : paths.resolve(from, "..", name));
  for (let folder = from; !isPath && folder !== "/";) {
    folder = paths.dirname(folder);
    stems.push(paths.join(folder, "node_modules", name));
  }
  const found = stems.flatMap((stem) => ["", ".js", ".json", "/index.js"].map((end) => stem + end)).find(isFile);
  if (found) return found;
  const reason = isPath ? "" : "; a browser has no packages and only some of node's modules, so this needs " +
    "fillscope's desktop program";
  throw failure("MODULE_NOT_FOUND", `Cannot find module '${name}'${reason}`);
}

/**
 * Undefined if its text must tell.
 * @param {string} file
 */
function formatOf(file) {
  if (/\.[cm]js$/.test(file)) return file.endsWith(".mjs") ? "module" : "commonjs";
  for (let folder = file; folder !== "/";) {
    folder = paths.dirname(folder);
    const manifest = paths.join(folder, "package.json");
    if (isFile(manifest)) return JSON.parse(textOf(manifest)).type;
  }
  return undefined;
}

class Module {
  /** @param {string} id */
  constructor(id) {
    this.id = this.filename = id;
    /** @type {any} */
    this.exports = {};
    /** @type {Promise<unknown> | undefined} Only an ES module has this. */
    this.evaluation = undefined;
    this.isLinking = false;
  }

  /** @type {(text: string, file: string, format?: string) => void} */
  _compile(text, file, format) {
    /** @type {Function | undefined} */
    let script;
    try {
      if (format !== "module") script = compileScript(text, SCRIPT_NAMES, file, importerFor(file));
    } catch (error) {
      if (format || !parsesAsModule(text)) throw error;
    }
    const dirname = paths.dirname(file);
    if (script) return void script.call(this.exports, this.exports, Module.createRequire(file), this, file, dirname);
    const { href: url } = pathToFileURL(file);
    /** @type {(name: string, get: () => unknown) => boolean} */
    const give = (name, get) => Reflect.defineProperty(this.exports, name, { get, enumerable: true });
    this.exports = Object.create(null, { [Symbol.toStringTag]: { value: "Module" } });
    this.evaluation = compileModule(text, url)(
      importerFor(file, this), { url, filename: file, dirname, main: this.id === "." }, give);
  }

  /** @param {string} file */
  static createRequire(file) {
    const from = String(file).startsWith("file:") ? fileURLToPath(file) : file;
    const find = (/** @type {string} */ name) => resolve(name, from);
    const own = (/** @type {string} */ name) => builtins[builtinNamed(name)] ?? load(find(name)).exports;
    Object.defineProperty(own, "main", { value: process.mainModule, writable: true });
    return Object.assign(own, { cache, resolve: find });
  }

  /** ES modules go through `_compile` too, and builtins are looked up at each import. */
  static registerHooks() {}
  static syncBuiltinESMExports() {}
}

/** @type {(file: string, isMain?: boolean) => Module} */
function load(file, isMain = false) {
  if (cache[file]) return cache[file];
  const loading = cache[file] = new Module(file);
  if (isMain) process.mainModule = Object.assign(loading, { id: "." });
  try {
    const text = textOf(file).replace(/^\uFEFF/, "");
    if (file.endsWith(".json")) loading.exports = JSON.parse(text);
    else loading._compile(text, file, formatOf(file));
  } catch (error) {
    delete cache[file];
    throw error;
  }
  return loading;
}

/** @type {(file: string, importing?: Module) => (name: string) => Promise<object>} */
const importerFor = (file, importing = new Module(file)) => async (name) => {
  const loaded = builtinNamed(name) ? undefined : await Promise.resolve(resolve(name, file)).then(load);
  if (!loaded?.evaluation) {
    const given = loaded ? loaded.exports : builtins[builtinNamed(name)];
    return { ...given, default: given };
  }
  // Modules that import each other cannot both wait.
  importing.isLinking = true;
  if (!loaded.isLinking) await loaded.evaluation;
  importing.isLinking = false;
  return loaded.exports;
};

builtins.module = Object.assign(Module, { Module, createRequire: Module.createRequire });
builtins.vm = {
  /** @type {(text: string, names: string[], options?: {filename: string}) => Function} */
  compileFunction: (text, names, { filename } = { filename: "" }) =>
    compileScript(text, names, filename, importerFor(filename)),
};

module.exports = { resolve, load };
