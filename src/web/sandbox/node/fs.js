// A process's own files, in memory, and as much of node's `fs` as small programs use.
"use strict";

const { Buffer } = require("buffer");
const posix = require("path");
const link = require("../worker/link");
const { timerFunctions: { setImmediate } } = require("./loop");
const { Readable } = require("./stream");

/** @type {Record<string, number>} */
const STREAMS = { "/dev/stdin": 0, "/dev/fd/0": 0, "/dev/stdout": 1, "/dev/stderr": 2 };

/** @type {Map<string, Uint8Array>} */
const files = new Map();
const folders = new Set(["/"]);
/** @type {Map<number, {path: string, position: number}>} */
const opened = new Map();
const state = { folder: "/", log: "", lastDescriptor: 2 };

/** @type {Record<string, any>} */
const paths = { ...posix, resolve: (/** @type {string[]} */ ...parts) => posix.resolve(state.folder, ...parts) };
paths.relative = (/** @type {string[]} */ ...ends) => posix.relative(...ends.map((end) => paths.resolve(end)));
paths.posix = paths;

/** @type {(code: string, message: string) => Error} */
const failure = (code, message) => Object.assign(new Error(message), { code });

/** @type {(name: string | URL) => string} */
const pathOf = (name) => paths.resolve(name instanceof URL ? decodeURIComponent(name.pathname) : name);

/** @type {(name: string, call: string) => string} */
function existing(name, call) {
  if (fs.existsSync(name)) return pathOf(name);
  throw failure("ENOENT", `ENOENT: no such file or directory, ${call} '${name}'`);
}

/** @param {string} path */
function addFolder(path) {
  for (let folder = path; !folders.has(folder); folder = posix.dirname(folder)) folders.add(folder);
}

/** @param {Job} job */
function addFiles(job) {
  Object.assign(state, { folder: job.folder || "/", log: job.log });
  [state.folder, ...job.folders, ...job.files.map(([path]) => posix.dirname(path))].forEach(addFolder);
  for (const [path, bytes] of job.files) files.set(path, bytes);
}

/** @type {(name: string, flags?: string) => number} */
function openSync(name, flags = "r") {
  const path = pathOf(name);
  if (path in STREAMS) return STREAMS[path];
  existing(flags.startsWith("r") ? name : posix.dirname(path), "open");
  if (folders.has(path)) throw failure("EISDIR", `EISDIR: illegal operation on a directory, open '${name}'`);
  if (flags.startsWith("w") || !files.has(path)) files.set(path, new Uint8Array());
  opened.set(++state.lastDescriptor, { path, position: flags.startsWith("a") ? bytesAt(path).length : 0 });
  return state.lastDescriptor;
}

/** @param {string} path */
const bytesAt = (path) => files.get(path) ?? new Uint8Array();

/** @param {number} descriptor */
function fileOf(descriptor) {
  const file = opened.get(descriptor);
  if (!file) throw failure("EBADF", "EBADF: bad file descriptor");
  return file;
}

/** @type {(descriptor: number, most: number) => Uint8Array} */
function take(descriptor, most) {
  if (descriptor === 0) return link.read(most);
  const file = fileOf(descriptor);
  const bytes = bytesAt(file.path).subarray(file.position, file.position + most);
  file.position += bytes.length;
  return bytes;
}

/** @type {(descriptor: number, data: any, offset?: any, length?: any) => number} */
function writeSync(descriptor, data, offset = undefined, length = undefined) {
  const bytes = typeof data === "string" ? Buffer.from(data)
    : new Uint8Array(data.buffer, data.byteOffset + (offset ?? 0), length ?? data.byteLength - (offset ?? 0)).slice();
  const file = descriptor === 1 || descriptor === 2 ? undefined : fileOf(descriptor);
  if (!file) {
    link.print(descriptor, bytes);
  } else if (file.path === state.log) {
    link.writeLog(bytes);
  } else {
    const old = bytesAt(file.path);
    const end = file.position + bytes.length;
    files.set(file.path, Buffer.concat([old.subarray(0, file.position), bytes, old.subarray(end)]));
    file.position = end;
  }
  return bytes.length;
}

/** @type {<T>(file: string | number, flags: string, work: (descriptor: number) => T) => T} */
function withOpen(file, flags, work) {
  if (typeof file === "number") return work(file);
  const descriptor = openSync(file, flags);
  const result = work(descriptor);
  opened.delete(descriptor);
  return result;
}

/** @type {(file: string | number, options?: any) => any} */
const readFileSync = (file, options) => withOpen(file, "r", (descriptor) => {
  const pieces = [];
  for (let piece; (piece = take(descriptor, Infinity)).length > 0;) pieces.push(piece);
  const encoding = options?.encoding ?? options;
  return typeof encoding === "string" ? Buffer.concat(pieces).toString(encoding) : Buffer.concat(pieces);
});

/** @type {(flags: string) => (file: string | number, data: unknown, options?: any) => void} */
const writer = (flags) => (file, data, options) =>
  void withOpen(file, options?.flag ?? flags, (descriptor) => writeSync(descriptor, data));

/** @type {Record<string, any>} */
const fs = {
  openSync, writeSync, readFileSync, writeFileSync: writer("w"), appendFileSync: writer("a"), promises: {},
  closeSync: (/** @type {number} */ descriptor) => void opened.delete(descriptor),
  existsSync: (/** @type {string} */ name) => files.has(pathOf(name)) || folders.has(pathOf(name)),
  realpathSync: (/** @type {string} */ name) => existing(name, "realpath"),
  mkdirSync: (/** @type {string} */ name) => addFolder(pathOf(name)),
  unlinkSync: (/** @type {string} */ name) => void files.delete(existing(name, "unlink")),

  /** @type {(descriptor: number, into: Uint8Array, offset?: any, length?: number) => number} */
  readSync(descriptor, into, offset, length) {
    const start = (typeof offset === "object" ? offset?.offset : offset) ?? 0;
    const bytes = take(descriptor, length ?? offset?.length ?? into.length - start);
    into.set(bytes, start);
    return bytes.length;
  },

  /** @param {string} name */
  statSync(name) {
    const path = existing(name, "stat");
    return { size: bytesAt(path).length, isFile: () => files.has(path), isDirectory: () => folders.has(path) };
  },

  /** @param {string} name */
  readdirSync(name) {
    const folder = existing(name, "scandir");
    const inside = [...files.keys(), ...folders].filter((path) => path !== "/" && posix.dirname(path) === folder);
    return inside.map((path) => posix.basename(path)).sort();
  },

  /** @type {(name: string, options?: any) => Readable} */
  createReadStream(name, options) {
    const stream = new Readable({
      read() {
        stream.push(fs.readFileSync(options?.fd ?? name));
        stream.push(null);
      },
    });
    const encoding = options?.encoding ?? options;
    return typeof encoding === "string" ? stream.setEncoding(encoding) : stream;
  },
};

for (const name of ["readFile", "writeFile", "appendFile", "mkdir", "unlink", "stat", "readdir"]) {
  const promising = fs.promises[name] = (/** @type {unknown[]} */ ...given) =>
    new Promise((resolve) => setImmediate(resolve)).then(() => fs[`${name}Sync`](...given));
  fs[name] = (/** @type {any[]} */ ...given) => {
    const done = given.pop();
    promising(...given).then((result) => setImmediate(done, null, result), (error) => setImmediate(done, error));
  };
}

module.exports = {
  fs, paths, failure, addFiles,
  isFile: (/** @type {string} */ path) => files.has(path),
  textOf: (/** @type {string} */ path) => new TextDecoder().decode(files.get(path)),
  changeFolder: (/** @type {string} */ name) => void (state.folder = existing(name, "chdir")),
};
