// What the recorder remembers of each object. It keeps none of them alive.
"use strict";

const { types } = require("util");
const { request } = require("./raw_log");
const { MISSING, functionName, ownValue, sourceOf, textCode } = require("./texts");

/** An opaque object is one that code we do not record may change at any time, such as a stream. */
const Form = Object.freeze({ ARRAY: 0, TYPED: 1, SET: 2, MAP: 3, RECORD: 4, OPAQUE: 5 });
/** How much of an object's present contents the log holds. */
const Known = Object.freeze({ UNSEEN: 0, NOTHING: 1, START: 2, ALL: 3 });
const { LIST, SET, DICT, RECORD } = request.object_kinds;
const KINDS = [LIST, LIST, SET, DICT, RECORD, RECORD];
const MOST_VIEWS = 5000; // Of one buffer: a view for each row of the tallest board.

/** @type {string[]} */
const ownTexts = []; // The program's files, as node sees them.
/** @type {WeakMap<object, {name: string, isOwn: boolean}>} */
const classes = new WeakMap();
/** @type {WeakMap<object, any[]>} */
const viewsOfBuffer = new WeakMap();
/** @type {WeakMap<object, Entry>} */
const unstampable = new WeakMap();
let hasUnstampable = false;
let entryCount = 0;

// A private field is as invisible as a WeakMap, and far quicker with millions of objects. The linter cannot parse one.
const Stamp = new Function(`return class extends class { constructor(object) { return object; } } {
  #entry;
  constructor(object, entry) { super(object); this.#entry = entry; }
  static read(object) { return #entry in object ? object.#entry : undefined; }
}`)();

/** @type {(object: object) => Entry | undefined} */
const findEntry = (object) => Stamp.read(object) || (hasUnstampable ? unstampable.get(object) : undefined);

/** @type {(prototype: object | null) => {name: string, isOwn: boolean}} */
function classOf(prototype) {
  if (prototype === null || prototype === Object.prototype) return { name: "Object", isOwn: true };
  if (types.isProxy(prototype)) return { name: "Object", isOwn: false };
  let found = classes.get(prototype);
  if (!found) {
    const maker = ownValue(prototype, "constructor");
    const tag = ownValue(prototype, Symbol.toStringTag); // Generators and iterators have only this.
    if (typeof maker === "function") {
      found = { name: functionName(maker), isOwn: ownTexts.some((text) => text.includes(sourceOf(maker))) };
    } else {
      found = typeof tag === "string" ? { name: tag, isOwn: false } : classOf(Object.getPrototypeOf(prototype));
    }
    classes.set(prototype, found);
  }
  return found;
}

/** @param {object} object */
function formOf(object) {
  if (types.isProxy(object)) return Form.OPAQUE;
  if (Array.isArray(object)) return Form.ARRAY;
  const prototype = Object.getPrototypeOf(object);
  if (prototype === Object.prototype) return object === globalThis ? Form.OPAQUE : Form.RECORD;
  if (types.isTypedArray(object)) return Form.TYPED;
  if (types.isSet(object)) return Form.SET;
  if (types.isMap(object)) return Form.MAP;
  const isForeign = object === globalThis || object === process.env || types.isModuleNamespaceObject(object);
  return !isForeign && classOf(prototype).isOwn ? Form.RECORD : Form.OPAQUE;
}

/** @param {object} object */
function classCode(object) {
  if (types.isProxy(object)) return textCode("Proxy");
  const { name } = classOf(Object.getPrototypeOf(object));
  return name === "Object" || name === "Array" || name === "" ? MISSING : textCode(name);
}

class Entry {
  /** @param {object} object */
  constructor(object) {
    /** @type {number} */
    this.form = formOf(object);
    this.className = classCode(object);
    this.word = ++entryCount << 2;
    /** @type {number} */
    this.known = Known.UNSEEN;
    this.isDeep = false; // Whether all that it holds is known too.
    this.length = 0; // Of an array, as the log has it.
    this.credit = 0; // How many changes by quiet code are cheaper to log than describing it again.
    this.lastWalk = 0;
    /** @type {Entry | null} */
    this.holder = null;
    /** @type {any[] | null} */
    this.aliases = null; // Other views of the same bytes.
  }

  kind() {
    return KINDS[this.form];
  }

  isList() {
    return this.form <= Form.TYPED;
  }
}

/** @type {(view: any, entry: Entry) => void} */
function findAliases(view, entry) {
  const views = viewsOfBuffer.get(view.buffer) || [];
  const end = view.byteOffset + view.byteLength;
  for (const other of views) {
    if (other.byteOffset >= end || other.byteOffset + other.byteLength <= view.byteOffset) continue;
    const otherEntry = entryOf(other);
    (entry.aliases || (entry.aliases = [])).push(other);
    if (views.length < MOST_VIEWS) (otherEntry.aliases || (otherEntry.aliases = [])).push(view);
  }
  if (views.length < MOST_VIEWS) views.push(view);
  viewsOfBuffer.set(view.buffer, views);
}

/** @type {(object: object) => Entry} */
function newEntry(object) {
  const entry = new Entry(object);
  try {
    new Stamp(object, entry);
  } catch (_notExtensible) {
    unstampable.set(object, entry);
    hasUnstampable = true;
  }
  if (ArrayBuffer.isView(object)) findAliases(object, entry);
  return entry;
}

/** @type {(object: object) => Entry} */
const entryOf = (object) => findEntry(object) || newEntry(object);

/** @type {(view: ArrayBufferView) => boolean} */
const sharesKnownBytes = (view) => viewsOfBuffer.has(view.buffer);

module.exports = { Entry, Form, Known, ownTexts, entryOf, findEntry, sharesKnownBytes };
