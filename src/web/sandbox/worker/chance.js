// Makes all of a worker's randomness follow from one seed.
"use strict";

const { imul } = Math;

/** @param {number} seed */
function seedChance(seed) {
  let counter = imul(seed, 0x2c1b3c6d);
  // A counter, through the finishing mix of MurmurHash3.
  const word = () => {
    let mixed = counter = (counter + 0x9e3779b9) | 0;
    mixed = imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
    mixed = imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return (mixed ^ (mixed >>> 16)) >>> 0;
  };
  Math.random = function random() {
    return ((word() >>> 11) * 2 ** 32 + word()) / 2 ** 53;
  };
  crypto.getRandomValues = (/** @type {any} */ view) => {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    for (let index = 0; index < bytes.length; index++) bytes[index] = word();
    return view;
  };
}

module.exports = { seedChance };
