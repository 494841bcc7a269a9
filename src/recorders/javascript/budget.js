// Shares the log out. Each function and loop has an account, and runs quietly once that is spent.
"use strict";

const { Op, CAPACITY, position, write, flush } = require("./raw_log");

/** @typedef {"plain" | "recursion" | "fill" | "unlikely fill" | "module"} Role */

const SMALL_ALLOWANCE = Math.max(CAPACITY / 128, 4096);
const FILL_SHARE = 3 / 8;
const MIDDLE_SHARE = 1 / 10;
const FILL_TRIAL = Math.max(CAPACITY / 32, 1 << 18); // What a could-be fill may log before it must be seen to spread.
const VISITS_PER_PLACE = 128; // More than any fill needs.
const PLACE_BITS = 16;

/**
 * What the rewritten program reads for itself, to save a call. `on` is false in quiet code.
 * @type {{on: boolean, inFill: boolean, account: Account | null, ignored: unknown[], awake: boolean[]}}
 */
const now = { on: false, inFill: false, account: null, ignored: [], awake: [] };
let chargedUpTo = 0;

class Account {
  /**
   * @param {Role} role
   * @param {number} site of the function or loop
   */
  constructor(role, site) {
    this.role = role;
    this.site = site;
    this.isFill = role === "fill" || role === "unlikely fill";
    this.isSpent = false;
    this.spent = 0;
    this.nextReview = 0;
    /** @type {Account[]} */
    this.guests = []; // Of a function: its loops that could be a fill, which need its frame.
    /** @type {Uint8Array | null} */
    this.visited = null; // A hash of the boxes and keys that a fill has used.
    this.places = 0;
    this.visits = 0;
  }

  used() {
    return this === now.account ? this.spent + position() - chargedUpTo : this.spent;
  }

  /** It shrinks as others spend, so that any number of accounts fit in the log. */
  allowance() {
    const left = CAPACITY - position() + this.used();
    if (this.role === "module") return Infinity;
    if (this.role === "fill") return left * FILL_SHARE;
    if (this.role !== "plain" || this.hasLiveGuest()) return left * MIDDLE_SHARE;
    return Math.min(SMALL_ALLOWANCE, left / 16);
  }

  hasLiveGuest() {
    return this.guests.some((guest) => !guest.isSpent);
  }

  hasRoom() {
    return !this.isSpent && (this.used() < this.nextReview || this.review());
  }

  review() {
    const used = this.used();
    const keepsToFewPlaces = this.isFill && used > FILL_TRIAL && this.visits >= VISITS_PER_PLACE * this.places;
    this.nextReview = Math.min(this.allowance(), used + SMALL_ALLOWANCE / 8);
    if (keepsToFewPlaces || used >= this.nextReview) this.close();
    return !this.isSpent;
  }

  close() {
    if (this.isSpent) return;
    write(2, Op.SKIP | (this.site << 8), Number(this.isFill));
    this.isSpent = true;
    for (const guest of this.guests) guest.close();
    flush();
  }

  /** @type {(box: number, key: number) => void} */
  visit(box, key) {
    const visited = this.visited || (this.visited = new Uint8Array(1 << PLACE_BITS));
    const place = Math.imul(Math.imul(box, 0x2c1b3c6d) + key, 0x9e3779b1) >>> (32 - PLACE_BITS);
    if (this.places < visited.length / 2) this.visits++; // Beyond that the hash would undercount.
    this.places += 1 - visited[place];
    visited[place] = 1;
  }
}

/**
 * Charges what is logged from here on to `account`. With none, the program runs quietly.
 * @param {Account | null} account
 */
function chargeTo(account) {
  const here = position();
  if (now.account) now.account.spent += here - chargedUpTo;
  chargedUpTo = here;
  now.account = account;
  now.on = account !== null;
  now.inFill = account !== null && account.isFill;
}

/**
 * Charges for work that took time but left little in the log.
 * @param {number} words
 */
function surcharge(words) {
  if (now.account) now.account.spent += words;
}

/**
 * The account that a function or loop runs on, if it is recorded this time.
 * @type {(own: Account) => Account | null}
 */
function accountFor(own) {
  const outer = now.account;
  if (!own.isFill) {
    if (outer && outer.isFill && outer.hasRoom()) return outer;
    const isUnderQuiet = !outer || outer.isFill;
    if (isUnderQuiet && own.role !== "module" && !own.hasLiveGuest()) return null;
  }
  return own.hasRoom() ? own : null;
}

module.exports = { Account, now, chargeTo, surcharge, accountFor };
