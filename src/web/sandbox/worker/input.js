// Standard input, in the pieces in which it was typed.
"use strict";

/** @type {(Uint8Array | null)[]} Null is the end. */
const pieces = [];
let taken = 0;
let offset = 0; // In the next piece.
let repeated = 0;

const input = {
  /** Called when a piece arrives. */
  onPiece() {},

  /** @param {Job} job */
  open(job) {
    for (const piece of job.input) pieces.push(piece);
    repeated = job.past.pieces;
  },

  /** @param {Uint8Array | null} piece */
  add(piece) {
    pieces.push(piece);
    input.onPiece();
  },

  count: () => pieces.length,

  /** Whether all that the program now does, an earlier run has done. */
  isRepeating: () => taken < repeated,

  /**
   * Empty at the end, and undefined if there is nothing yet.
   * @param {number} most
   */
  take(most) {
    const piece = pieces[taken];
    if (piece === undefined) return undefined;
    if (piece === null || taken + 1 === repeated) repeated = 0;
    if (piece === null) return new Uint8Array();
    const bytes = piece.subarray(offset, offset + most);
    offset += bytes.length;
    if (offset === piece.length) [taken, offset] = [taken + 1, 0];
    return bytes;
  },
};

module.exports = { input };
