// Logs loops and their turns, and stops one that runs away.
"use strict";

const { meet, note, noteRead } = require("./boxes");
const { Account, accountFor, now } = require("./budget");
const { Form } = require("./entries");
const { line, recover, runOn, unbind } = require("./frames");
const { Op, Finish, CAPACITY, stop } = require("./raw_log");
const { isContainer, isOverridden } = require("./methods");
const { integerCode, keyCode } = require("./texts");
const { code, memberCode } = require("./values");

/**
 * @typedef {import("./frames").Frame} Frame
 * @typedef {import("./frames").Region & {place: import("./raw_log").Place, turns: number, mentions: number[]}} Loop
 *   `mentions` has a site for each variable from before the loop that it uses.
 * @typedef {{loop: Loop, frame: Frame, outer: Account | null, woke: boolean}} Run
 * @typedef {{site: number, box: any, turns: number, items: Iterator<any> | null, givesValues: boolean}} Cursor
 */

const PATIENCE = 16;
const LEAST_QUIET_TURNS = Math.min(Math.ceil(CAPACITY / 64), 1 << 20);

/** @type {Loop[]} */
const loops = []; // By the site of the header.
/** @type {Map<number, Account>} */
const callbackAccounts = new Map();

/** @type {(site: number, frame: Frame) => Run | false} */
function begin(site, frame) {
  const loop = loops[site];
  const outer = now.account;
  const account = frame.isLogged ? accountFor(loop.account) : null;
  if (!account && !outer) return false;
  if (!account) loop.variables.forEach(unbind);
  runOn(account);
  return { loop, frame, outer, woke: !outer };
}

/**
 * Returns whether the loop's variables need logging again.
 * @param {Run} run
 */
function end({ loop, frame, outer }) {
  recover(frame);
  const wasQuiet = !now.on;
  if (!outer) {
    loop.variables.forEach(unbind);
    loop.mentions.forEach(unbind);
  }
  runOn(outer);
  return wasQuiet && now.on;
}

/** @param {number} site */
function turn(site) {
  loops[site].turns++;
  line(site);
}

/** @type {(site: number, quietTurns: number) => void} */
function idle(site, quietTurns) {
  const { turns, place } = loops[site];
  if (quietTurns <= PATIENCE * turns) return;
  const message = `when the loop on line ${place.line} had run ${PATIENCE} times as long as could be recorded`;
  stop(Finish.LIMIT, message, place);
}

/**
 * Follows a for-of loop with an iterator of our own, which sees what the program's does.
 * @type {(site: number, box: any, method: string | symbol) => Cursor}
 */
function cursor(site, box, method) {
  const entry = meet(box);
  const form = entry ? entry.form : Form.OPAQUE;
  /** @type {any} */
  const prototype = form === Form.SET ? Set.prototype : form === Form.MAP ? Map.prototype : Array.prototype;
  const name = method || Symbol.iterator;
  const isFollowed = form === Form.TYPED || (form < Form.RECORD && box[name] === prototype[name]);
  const items = isFollowed && form >= Form.SET ? prototype.entries.call(box) : null;
  return { site, box: isFollowed ? box : null, turns: 0, items, givesValues: method !== "keys" };
}

/** @type {(site: number, box: any, index: number, key: unknown, value: unknown, givesValues: boolean) => void} */
function item(site, box, index, key, value, givesValues) {
  const entry = meet(box);
  if (!entry) return;
  if (entry.isList()) noteRead(Op.ITEM, site, entry, integerCode(index), code(value));
  else note(Op.ITEM, site, entry.word, integerCode(index), memberCode(key));
  if (entry.form === Form.MAP && givesValues) note(Op.GET, site, entry.word, memberCode(key), code(value));
}

/** @param {Cursor} at */
function advance(at) {
  const { site, box, items, givesValues } = at;
  const index = at.turns++;
  if (index > 0) turn(site);
  if (!now.on || !box) return;
  if (items) {
    const { value: pair } = items.next();
    if (pair) item(site, box, index, pair[0], pair[1], givesValues);
  } else if (givesValues) {
    item(site, box, index, index, box[index], true);
  }
}

/** @type {(site: number, box: any) => Cursor} */
const keyCursor = (site, box) => ({ site, box, turns: 0, items: null, givesValues: false });

/** @type {(at: Cursor, key: unknown) => void} */
function advanceKey(at, key) {
  const index = at.turns++;
  if (index > 0) turn(at.site);
  const entry = now.on && typeof key === "string" && meet(at.box);
  if (entry && entry.form === Form.RECORD) note(Op.ITEM, at.site, entry.word, integerCode(index), keyCode(String(key)));
}

/**
 * The callback to give to forEach, map or flatMap.
 * @type {(site: number, box: any, name: string, callback: any) => any}
 */
function each(site, box, name, callback) {
  const entry = now.on && typeof callback === "function" && isContainer(box) && meet(box);
  if (!entry || isOverridden(box, entry, name)) return callback;
  const own = callbackAccounts.get(site) || new Account("plain", site);
  callbackAccounts.set(site, own);
  if (own.isSpent && !now.inFill) return callback;
  let turns = 0;
  const report = (/** @type {unknown} */ value, /** @type {any} */ key) => {
    const outer = now.account;
    const account = accountFor(own);
    if (!account) return;
    runOn(account);
    item(site, box, entry.isList() ? key : turns++, key, value, true);
    runOn(outer);
  };
  // A recursion may pass through this frame, so it is kept small.
  /** @type {(this: unknown, value: unknown, key: unknown, from: unknown) => unknown} */
  return function (value, key, from) {
    report(value, key);
    return callback.call(this, value, key, from);
  };
}

module.exports = { LEAST_QUIET_TURNS, loops, begin, end, turn, idle, cursor, advance, keyCursor, advanceKey, each };
