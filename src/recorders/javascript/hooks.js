// Gathers what the rewritten program calls into one global object.
"use strict";

const { changed, get, has, meet, remove, set, setPrivate } = require("./boxes");
const { now } = require("./budget");
const { answer, exported } = require("./call");
const { HOOKS } = require("./edits");
const { findEntry } = require("./entries");
const { assign, assignShared, enter, leave, line, pause, recover, resume, unbind } = require("./frames");
const { advance, advanceKey, begin, cursor, each, end, idle, keyCursor, turn } = require("./loops");
const { called, isContainer } = require("./methods");
const { isObject } = require("./texts");
const { caught, thrown } = require("./traces");
const { forget, privateFields } = require("./values");

const hooks = {
  get, set, setPrivate, remove, has, meet, changed, called,
  enter, leave, line, pause, resume, recover, assign, assignShared, unbind,
  begin, end, turn, idle, cursor, advance, keyCursor, advanceKey, each,
  thrown, caught, answer, exported,

  /** @param {unknown} box whose method is about to be called */
  meetContainer(box) {
    if (isContainer(box)) meet(box);
  },

  /** @param {unknown} box about to be changed where no hook can follow */
  lose(box) {
    const entry = isObject(box) && findEntry(box);
    if (entry) forget(box, entry);
  },

  /** @type {(prototype: object, read: (instance: object) => object | false) => void} */
  readPrivatesWith(prototype, read) {
    privateFields.set(prototype, read);
  },
};

function installHooks() {
  Object.defineProperty(globalThis, HOOKS, { value: Object.setPrototypeOf(now, hooks) });
}

module.exports = { installHooks };
