// Joins the program's processes and pipes (src/fillscope/system/web) to the sandbox, which runs users' code.
import { byId } from "./events.js";
import { USERS_FOLDER, namesIn } from "./files.js";
import { startProcess } from "./sandbox/processes.js";
import { announceNews } from "./threads.js";

const LARGEST_SHARED_FILE = 16 << 20;
const FIRST_CHANNEL = 1 << 20; // Above every file's descriptor.

/** A pipe. Its bytes wait here unless there is a reader. */
class Channel {
  constructor() {
    /** @type {Uint8Array[]} */
    this.pieces = [];
    /** @type {{take: (bytes: Uint8Array) => void, end: () => void} | undefined} */
    this.reader = undefined;
  }

  /** @param {Uint8Array} bytes */
  send(bytes) {
    if (this.reader) this.reader.take(bytes);
    else this.pieces.push(bytes);
  }

  receive() {
    const all = new Uint8Array(this.pieces.reduce((length, piece) => length + piece.length, 0));
    let at = 0;
    for (const piece of this.pieces.splice(0)) {
      all.set(piece, at);
      at += piece.length;
    }
    return all;
  }
}

/**
 * Copies of the temporary files, and of those that the user has opened. Never of the drafts.
 * @param {any} FS
 */
function sharedFiles(FS) {
  const folders = ["/tmp", USERS_FOLDER];
  /** @type {[string, Uint8Array][]} */
  const files = [];
  for (const folder of folders) {
    for (const path of namesIn(FS, folder).map((name) => `${folder}/${name}`)) {
      const { mode, size } = FS.stat(path);
      if (FS.isDir(mode)) folders.push(path);
      else if (size <= LARGEST_SHARED_FILE) files.push([path, FS.readFile(path)]);
    }
  }
  return { folders, files };
}

/** @param {number | undefined} fraction */
function showLoading(fraction) {
  byId("python").hidden = fraction === undefined;
  /** @type {HTMLProgressElement} */ (byId("python-loading")).value = fraction || 0;
}

/** @param {any} FS */
export function childServices(FS) {
  /** @type {Map<number | string, Channel>} */
  const channels = new Map();
  /** @type {Map<number, any>} */
  const children = new Map();
  let lastId = FIRST_CHANNEL;
  const channel = (/** @type {number | string} */ key) => /** @type {Channel} */ (channels.get(key));

  /** @type {(path: string, change: (stream: any) => void) => void} */
  function changeFile(path, change) {
    const stream = FS.open(path, FS.analyzePath(path).exists ? "r+" : "w");
    change(stream);
    FS.close(stream);
  }

  /**
   * Once it is forgotten, its folders and pipes may be gone.
   * @type {(id: number, streams: number[], replies: string) => any}
   */
  function listenerFor(id, streams, replies) {
    const state = children.get(id);
    /** @type {Record<string, (...args: any[]) => void>} */
    const listener = {
      loading: showLoading,
      started: () => (state.hasStarted = true),
      failed: (message) => (state.failure = message),
      exited: (status, signal) => Object.assign(state, { hasStarted: true, exit: { status, signal } }),
      replied: (bytes) => channel(replies).send(bytes),
      wrote: (path, offset, bytes) => changeFile(path, (stream) => FS.write(stream, bytes, 0, bytes.length, offset)),
      truncated: (path, size) => changeFile(path, (stream) => FS.ftruncate(stream.fd, size)),
      printed(descriptor, bytes) {
        const target = streams[descriptor];
        if (channels.has(target)) channel(target).send(bytes);
        else if (FS.getStream(target)) FS.write(FS.getStream(target), bytes, 0, bytes.length);
      },
    };
    return Object.fromEntries(Object.entries(listener).map(([name, heed]) => [name, (/** @type {any[]} */ ...args) => {
      if (name !== "loading") showLoading(undefined);
      if (children.has(id)) heed(...args);
      announceNews();
    }]));
  }

  return {
    openChannel(/** @type {string | null} */ path) {
      const key = path || ++lastId;
      channels.set(key, new Channel());
      return key;
    },
    closeChannel(/** @type {number | string} */ key) {
      const { reader } = channel(key);
      if (reader) reader.end();
      channels.delete(key);
    },
    send: (/** @type {number | string} */ key, /** @type {Uint8Array} */ bytes) => channel(key).send(bytes),
    receive: (/** @type {number | string} */ key) => channel(key).receive(),

    /** @type {(words: string[], folder: string, environment: string[], streams: number[]) => number} */
    startChild(words, folder, environment, streams) {
      const id = ++lastId;
      const state = { hasStarted: false, exit: null, failure: "" };
      children.set(id, state);
      const pipes = words.filter((word) => channels.has(word));
      const file = FS.getStream(streams[0]);
      const input = channels.has(streams[0]) ? null : file ? FS.readFile(file.path) : new Uint8Array();
      const child = startProcess({ arguments: words, folder, environment, pipes, input, ...sharedFiles(FS) },
        listenerFor(id, streams, pipes[1]));
      if (!input) channel(streams[0]).reader = { take: (bytes) => child.type(bytes), end: () => child.endInput() };
      if (pipes.length > 0) channel(pipes[0]).reader = { take: (bytes) => child.request(bytes), end() {} };
      Object.assign(state, { child });
      return id;
    },
    childNews(/** @type {number} */ id) {
      const { child, hasStarted, exit, failure } = children.get(id);
      if (failure) throw new Error(failure);
      return { hasStarted, exit, seconds: child.workedSeconds(), bytes: child.residentBytes() };
    },
    interruptChild: (/** @type {number} */ id) => children.get(id).child.interrupt(),
    killChild: (/** @type {number} */ id) => children.get(id).child.kill(),
    forgetChild(/** @type {number} */ id) {
      children.get(id).child.kill();
      children.delete(id);
      showLoading(undefined);
    },
  };
}
