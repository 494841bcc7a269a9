// Logs reads and writes of objects. The program does each for itself, so that its errors and speed are its own.
"use strict";

const { now } = require("./budget");
const { Form, Known, entryOf, findEntry, sharesKnownBytes } = require("./entries");
const { Op, CAPACITY, write } = require("./raw_log");
const { MISSING, integerCode, isObject, keyCode, propertyKey } = require("./texts");
const { BRIEF_START, code, describeAgain, described, forget, sizeOf, storedCode } = require("./values");

/** @typedef {import("./entries").Entry} Entry */

const NO_BOX = Symbol("no box");
const MOST_MIRRORS = 8;
const LONGEST_CELL = 4;

/** @type {number[]} */
const ignoringSites = [];
let quietChangesLeft = CAPACITY / 64;

/** @type {(op: number, site: number, box: number, key: number, value: number) => void} */
function note(op, site, box, key, value) {
  write(4, op | (site << 8), box, key, value);
  if (now.inFill && now.account && op !== Op.PUSH && op !== Op.POP) now.account.visit(box, key);
}

/**
 * Reading a pair, which may be new each time, does not show that a fill spreads.
 * @type {(op: number, site: number, list: Entry, key: number, value: number) => void}
 */
function noteRead(op, site, list, key, value) {
  if (list.length > LONGEST_CELL) note(op, site, list.word, key, value);
  else write(4, op | (site << 8), list.word, key, value);
}

/**
 * The entry of a box that recorded code is about to use, unless it is opaque.
 * @type {(box: any) => Entry | undefined}
 */
function meet(box) {
  if (!isObject(box)) return undefined;
  const entry = described(box);
  if (entry.form === Form.OPAQUE) return undefined;
  if (entry.form !== Form.RECORD && entry.known >= Known.START) {
    const isResized = entry.form === Form.ARRAY && entry.length !== sizeOf(box, entry); // By code we do not record.
    const hasShrunk = entry.known === Known.START && sizeOf(box, entry) <= BRIEF_START;
    if (isResized || hasShrunk) describeAgain(box, entry);
  }
  return entry;
}

/** @param {Entry} entry */
function forgetAliases(entry) {
  if (entry.aliases) for (const view of entry.aliases) forget(view, entryOf(view));
}

/**
 * Stops a site from asking about this box again until the quiet ends.
 * @type {(site: number, box: unknown) => void}
 */
function passOver(site, box) {
  if (now.ignored[site] === NO_BOX) ignoringSites.push(site);
  now.ignored[site] = box;
}

/**
 * Gives up following a box in quiet code.
 * @type {(site: number, box: object, entry: Entry | undefined) => undefined}
 */
function ignore(site, box, entry) {
  const found = entry || (ArrayBuffer.isView(box) && sharesKnownBytes(box) && entryOf(box));
  if (found) {
    forget(box, found);
    forgetAliases(found);
  }
  passOver(site, box);
  return undefined;
}

function stopIgnoring() {
  while (ignoringSites.length > 0) now.ignored[/** @type {number} */ (ignoringSites.pop())] = NO_BOX;
}

/**
 * The entry of a box that has just changed, if the change is to be logged.
 * @type {(site: number, box: any) => Entry | undefined}
 */
function changing(site, box) {
  if (!isObject(box)) return undefined;
  if (now.on) {
    const entry = described(box);
    return entry.form === Form.OPAQUE ? undefined : entry;
  }
  const entry = findEntry(box);
  const isFollowed = entry && entry.known >= Known.START && entry.credit-- > 0 && quietChangesLeft-- > 0;
  return isFollowed ? entry : ignore(site, box, entry);
}

/**
 * Follows a change of any kind.
 * @type {(site: number, box: any) => void}
 */
function changed(site, box) {
  if (!isObject(box)) return;
  const entry = findEntry(box) || (ArrayBuffer.isView(box) && sharesKnownBytes(box) ? entryOf(box) : undefined);
  if (!now.on) {
    ignore(site, box, entry);
  } else if (entry) {
    if (entry.known >= Known.START) describeAgain(box, entry);
    forgetAliases(entry);
  }
}

/**
 * Logs a typed array's element as part of the other views of its bytes.
 * @type {(site: number, box: any, entry: Entry, index: number) => void}
 */
function mirror(site, box, entry, index) {
  const first = box.byteOffset + index * box.BYTES_PER_ELEMENT;
  let mirrors = 0;
  for (const view of entry.aliases || []) {
    const other = entryOf(view);
    const from = first - view.byteOffset;
    const to = Math.min(from + box.BYTES_PER_ELEMENT, view.byteLength);
    if (other.known < Known.START || from >= to || to <= 0) continue;
    if (++mirrors > MOST_MIRRORS) {
      forget(view, other);
      continue;
    }
    for (let i = Math.max(Math.floor(from / view.BYTES_PER_ELEMENT), 0); i * view.BYTES_PER_ELEMENT < to; i++) {
      note(Op.SET, site, other.word, integerCode(i), code(view[i]));
    }
  }
}

/** @type {(site: number, box: any, entry: Entry, index: number) => void} */
function setElement(site, box, entry, index) {
  const value = box[index];
  if (entry.form === Form.ARRAY) {
    if (value === undefined && !(index in box)) return; // The array is frozen.
    note(Op.SET, site, entry.word, keyCode(index), storedCode(value, entry));
    if (index >= entry.length && Number.isInteger(index)) entry.length = index + 1;
  } else {
    note(value === undefined ? Op.GET : Op.SET, site, entry.word, keyCode(index), code(value));
    if (entry.aliases && value !== undefined) mirror(site, box, entry, index);
  }
}

/**
 * Comes before `box[key]` is read.
 * @type {(site: number, box: any, key: unknown) => void}
 */
function get(site, box, key) {
  const name = propertyKey(key);
  if (name === undefined) return;
  if (typeof box === "string") {
    note(Op.GET, site, code(box), keyCode(name), code(box[/** @type {number} */ (name)]));
    return;
  }
  const entry = meet(box);
  if (!entry || entry.form === Form.SET || entry.form === Form.MAP) return;
  if (typeof name === "number" && entry.isList()) {
    noteRead(Op.GET, site, entry, keyCode(name), code(box[name]));
    return;
  }
  const property = Object.getOwnPropertyDescriptor(box, name);
  if (property && !("value" in property && property.enumerable)) return;
  if (property || !(name in box)) note(Op.GET, site, entry.word, keyCode(name), code(property && property.value));
}

/**
 * Comes after `box[key]` is assigned.
 * @type {(site: number, box: any, key: unknown) => void}
 */
function set(site, box, key) {
  const entry = changing(site, box);
  if (!entry || entry.form === Form.SET || entry.form === Form.MAP || typeof key === "symbol") return;
  const name = propertyKey(key);
  if (name === undefined || (name === "length" && entry.isList())) {
    changed(site, box);
  } else if (entry.isList() && (typeof name === "number" || name === String(Number(name)))) {
    setElement(site, box, entry, Number(name));
  } else {
    const property = Object.getOwnPropertyDescriptor(box, name);
    if (!property || !property.writable || !property.enumerable) return;
    note(Op.SET, site, entry.word, keyCode(name), storedCode(property.value, entry));
  }
}

/** @type {(site: number, box: any, name: string, value: unknown) => void} */
function setPrivate(site, box, name, value) {
  const entry = changing(site, box);
  if (entry && entry.form === Form.RECORD) note(Op.SET, site, entry.word, keyCode(name), storedCode(value, entry));
}

/**
 * Comes after `delete box[key]`.
 * @type {(site: number, box: any, key: unknown) => void}
 */
function remove(site, box, key) {
  const entry = changing(site, box);
  if (!entry) return;
  const name = propertyKey(key);
  if (name === undefined || entry.form !== Form.RECORD) changed(site, box);
  else if (!Object.getOwnPropertyDescriptor(box, name)) note(Op.DELETE, site, entry.word, keyCode(name), MISSING);
}

/** @type {(site: number, box: any, key: unknown, isFound: unknown) => void} */
function has(site, box, key, isFound) {
  const entry = meet(box);
  const name = propertyKey(key);
  if (!entry || name === undefined) return;
  // Of an array, this asks for an index, where a Has would be about an item.
  if (entry.isList()) get(site, box, key);
  else if (entry.form === Form.RECORD) note(Op.HAS, site, entry.word, keyCode(name), integerCode(isFound ? 1 : 0));
}

module.exports = {
  NO_BOX, note, noteRead, meet, changing, changed, passOver, stopIgnoring, setElement,
  get, set, setPrivate, remove, has,
};
