// Turns the program's values into one word each, and describes objects whose contents the log lacks.
// Nothing here may run the program's own code, such as a getter, a toString or a proxy's trap.
"use strict";

const { now, surcharge } = require("./budget");
const { Form, Known, entryOf } = require("./entries");
const { Op, writeWords } = require("./raw_log");
const { isObject, keyCode, primitiveCode, textCode } = require("./texts");

/** @typedef {import("./entries").Entry} Entry */

// Outside a fill, a description need only be long enough to show.
const BRIEF_WORDS = 1024;
const BRIEF_WHOLE = 256;
const BRIEF_START = 100;
const HEADER_WORDS = 5;
const SPARE_CREDIT = 4;
const LONGEST = 2 ** 31 - 1;

/** @type {WeakMap<object, (instance: object) => object | false>} */
const privateFields = new WeakMap(); // By a class's prototype, what reads them.
let walkCount = 0;

/** @type {(prototype: object, name: string) => (object: object) => number} */
const getterOf = (prototype, name) =>
  Function.prototype.call.bind(/** @type {any} */ (Object.getOwnPropertyDescriptor(prototype, name)).get);
const setSize = getterOf(Set.prototype, "size");
const mapSize = getterOf(Map.prototype, "size");
const typedLength = getterOf(Object.getPrototypeOf(Uint8Array.prototype), "length");

/** @type {(object: any, entry: Entry) => number} */
function sizeOf(object, entry) {
  switch (entry.form) {
    case Form.ARRAY: return Math.min(object.length, LONGEST);
    case Form.TYPED: return Math.min(typedLength(object), LONGEST);
    case Form.SET: return setSize(object);
    case Form.MAP: return mapSize(object);
    default: return 1;
  }
}

/** @type {(object: object) => object[]} */
function privateParts(object) {
  const parts = [];
  for (let from = Object.getPrototypeOf(object); from && from !== Object.prototype;) {
    const read = privateFields.get(from);
    parts.unshift((read && read(object)) || {});
    from = Object.getPrototypeOf(from);
  }
  return parts;
}

/** One description: of an object, and of those in it that the log lacks. A loop, since stack is scarce. */
class Walk {
  /** @param {object} root */
  constructor(root) {
    const { account } = now;
    this.number = ++walkCount;
    this.isDeep = now.inFill;
    this.room = !account ? 0 : this.isDeep ? (account.allowance() - account.used()) / 2 : BRIEF_WORDS;
    this.pending = [root];
    entryOf(root).lastWalk = this.number;
  }

  /** @type {(value: unknown, holder: Entry) => number} */
  itemCode(value, holder) {
    if (!isObject(value)) return primitiveCode(value);
    const entry = entryOf(value);
    if (entry.lastWalk !== this.number) {
      entry.lastWalk = this.number;
      if (!entry.holder || this.isDeep) entry.holder = holder;
      if (isLacking(entry)) this.pending.push(value);
    }
    return entry.word;
  }

  /**
   * How many of an object's items to give.
   * @param {number} size
   */
  share(size) {
    if (this.room <= 0) return 0;
    return size <= BRIEF_WHOLE || (this.isDeep && size <= this.room) ? size : BRIEF_START;
  }

  /** @type {(object: any, entry: Entry, words: number[]) => number} the length */
  addProperties(object, entry, words) {
    const parts = [object, ...privateParts(object)].map((part) => ({ part, keys: Object.keys(part) }));
    const size = parts.reduce((sum, { keys }) => sum + keys.length, 0);
    let left = this.share(size);
    surcharge((size - left) >> 2);
    for (const { part, keys } of parts) {
      for (let i = 0; i < keys.length && left > 0; i++, left--) {
        const { value, get, set } = Object.getOwnPropertyDescriptor(part, keys[i]) || {};
        const accessor = get && set ? "[Getter/Setter]" : get ? "[Getter]" : set && "[Setter]";
        words.push(keyCode(keys[i]), accessor ? textCode(accessor, true) : this.itemCode(value, entry));
      }
    }
    return size;
  }

  /** @type {(object: any, entry: Entry, words: number[]) => number} the length */
  addItems(object, entry, words) {
    const size = sizeOf(object, entry);
    const count = entry.form === Form.OPAQUE ? 0 : this.share(size);
    if (entry.isList()) {
      for (let i = 0; i < count; i++) words.push(this.itemCode(object[i], entry));
    } else if (count > 0) {
      const items = (entry.form === Form.SET ? Set : Map).prototype.entries.call(object);
      for (let i = 0; i < count; i++) {
        const [key, value] = items.next().value;
        words.push(isObject(key) ? this.itemCode(key, entry) : memberCode(key));
        if (entry.form === Form.MAP) words.push(this.itemCode(value, entry));
      }
    }
    return size;
  }

  /** @param {boolean} hasChanged whether the root must be logged even if it was known */
  run(hasChanged) {
    const records = [];
    for (let i = 0; i < this.pending.length; i++) {
      const object = this.pending[i];
      const entry = entryOf(object);
      const words = [entry.word, entry.className, 0];
      const isRecord = entry.form === Form.RECORD;
      words[2] = isRecord ? this.addProperties(object, entry, words) : this.addItems(object, entry, words);
      const count = (words.length - 3) / (isRecord || entry.form === Form.MAP ? 2 : 1);
      const known = count === words[2] ? Known.ALL : count > 0 ? Known.START : Known.NOTHING;
      const isNews = known > entry.known || (hasChanged && i === 0);
      if (isNews) this.room -= words.length + HEADER_WORDS;
      records.push({ entry, words, known, isNews });
    }
    // What an object holds is logged before it.
    for (const { entry, words, known, isNews } of records.reverse()) {
      if (isNews) logObject(entry, words, known);
      entry.isDeep = this.isDeep;
    }
  }
}

/** @type {(entry: Entry, words: number[], known: number) => void} */
function logObject(entry, words, known) {
  writeWords(Op.OBJECT, entry.kind(), words);
  if (now.account && entry.known !== Known.UNSEEN) now.account.visits += words.length >> 2;
  entry.known = known;
  entry.length = words[2];
  entry.credit = words.length + SPARE_CREDIT;
}

/**
 * Whether the code now running needs more of an object than the log has.
 * @param {Entry} entry
 */
function isLacking(entry) {
  if (now.inFill) return !entry.isDeep;
  return entry.known === Known.UNSEEN || (now.on && entry.known === Known.NOTHING && entry.form !== Form.OPAQUE);
}

/** @param {Entry} entry */
function markShallow(entry) {
  entry.isDeep = false;
  for (let each = entry.holder; each && each.isDeep; each = each.holder) each.isDeep = false;
}

/**
 * An object's entry, once the log has as much of it as is needed.
 * @param {object} object
 */
function described(object) {
  const entry = entryOf(object);
  if (isLacking(entry)) new Walk(object).run(false);
  return entry;
}

/**
 * Follows a change that no record expresses.
 * @type {(object: object, entry: Entry) => void}
 */
function describeAgain(object, entry) {
  if (!now.inFill) markShallow(entry);
  new Walk(object).run(true);
}

/**
 * Declares an object's contents unknown, until recorded code next uses it.
 * @type {(object: object, entry: Entry) => void}
 */
function forget(object, entry) {
  if (entry.known <= Known.NOTHING) return;
  markShallow(entry);
  logObject(entry, [entry.word, entry.className, Math.max(sizeOf(object, entry), 1)], Known.NOTHING);
}

/** @type {(value: unknown) => number} */
const code = (value) => (isObject(value) ? described(value).word : primitiveCode(value));

/**
 * The word for a member of a set or a key of a map, where equal strings must have one word however long they are.
 * @type {(key: unknown) => number}
 */
const memberCode = (key) => (typeof key === "string" ? textCode(key) : code(key));

/**
 * The word for a value that has been put in `holder`.
 * @type {(value: unknown, holder: Entry) => number}
 */
function storedCode(value, holder) {
  if (!isObject(value)) return primitiveCode(value);
  const entry = described(value);
  if (!entry.holder) entry.holder = holder;
  if (!entry.isDeep) markShallow(holder);
  return entry.word;
}

module.exports = { BRIEF_START, privateFields, code, memberCode, storedCode, described, describeAgain, forget, sizeOf };
