// What the rewritten program calls. Each hook does the original operation and logs it.
"use strict";

const { Op, write, writeWords } = require("./log");
const { MISSING, code, keyCode, describe } = require("./values");
const { note, via } = require("./spies");

let tokens = 0;

/** @type {(box: any, key: any, value: any) => void} */
const assignStrictly = (box, key, value) => {
  box[key] = value;
};
// Outside strict mode a write to a string or a frozen object is ignored; this file is strict.
const assignSloppily = new Function("box", "key", "value", "box[key] = value;");

/** @type {(site: number, box: any, key: any) => any} */
function get(site, box, key) {
  const value = box[key];
  write(4, Op.GET | (site << 8), code(box), keyCode(key), code(value));
  return value;
}

/** Stands for `box[key]` as `place.value` where it is assigned, in whatever kind of expression. */
class Place {
  /**
   * @param {number} site
   * @param {Function} assign
   * @param {any} box
   * @param {any} key
   */
  constructor(site, assign, box, key) {
    this.site = site;
    this.assign = assign;
    this.box = box;
    this.key = key;
  }

  get value() {
    return get(this.site, this.box, this.key);
  }

  set value(value) {
    const { site, box, key } = this;
    const boxWord = code(box); // Before the change, so that the old value is known.
    this.assign(box, key, value);
    if (key === "length" && Array.isArray(box)) describe(box);
    else if (typeof box === "object") write(4, Op.SET | (site << 8), boxWord, keyCode(key), code(value));
  }
}

/** @type {(site: number, items: Iterable<any>) => Iterable<any>} */
function* follow(site, items) {
  let index = 0;
  for (const item of items) {
    note(Op.ITEM, site, items, index++, code(item));
    yield item;
  }
}

module.exports = {
  get,
  via,

  /** @param {number} site */
  line(site) {
    write(1, Op.LINE | (site << 8));
  },

  /** @type {(id: number, values: any[]) => void} */
  enter(id, values) {
    const words = [];
    for (let i = 0; i < values.length; i++) words.push(code(values[i]));
    writeWords(Op.ENTER, id, words);
  },

  /** Names the generator or async call that has just started, since it may end out of turn. */
  token() {
    write(2, Op.TOKEN, ++tokens);
    return tokens;
  },

  /** @type {(site: number, value?: any) => any} */
  result(site, value) {
    write(2, Op.RESULT | (site << 8), code(value));
    return value;
  },

  /** @type {(id: number, token: number) => void} */
  leave(id, token) {
    write(2, Op.LEAVE | (id << 8), token);
  },

  /** @param {any} [value] */
  pause(value) {
    write(1, Op.PAUSE);
    return value;
  },

  /** @type {(site: number, box: any) => ((key: any) => any) | undefined} */
  getOptional: (site, box) => (box === undefined || box === null ? undefined : (key) => get(site, box, key)),

  /** @type {(site: number, strict: boolean, box: any, key: any) => Place} */
  place: (site, strict, box, key) => new Place(site, strict ? assignStrictly : assignSloppily, box, key),

  /** @type {(site: number, key: any, box: any) => boolean} */
  has(site, key, box) {
    const found = key in box;
    write(4, Op.HAS | (site << 8), code(box), keyCode(key), code(Number(found)));
    return found;
  },

  /** @type {(site: number, strict: boolean, box: any, key: any) => boolean} */
  remove(site, strict, box, key) {
    const boxWord = code(box);
    const removed = strict ? delete box[key] : Reflect.deleteProperty(Object(box), key);
    write(4, Op.DELETE | (site << 8), boxWord, keyCode(key), MISSING);
    return removed;
  },

  /**
   * Follows a loop over an array, which may be a queue that is never popped.
   * @type {(site: number, items: any) => any}
   */
  each: (site, items) => (Array.isArray(items) || items instanceof Set ? follow(site, items) : items),
};
