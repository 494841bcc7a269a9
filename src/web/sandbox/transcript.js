// Keeps a program that is run again from printing anything twice.

const NOTICE = new TextEncoder().encode(
  "\n[In a browser, a program is run again for each line of input. This one then printed something else:]\n");

export class Transcript {
  /** @param {(descriptor: number, bytes: Uint8Array) => void} show */
  constructor(show) {
    this.show = show;
    /** @type {Uint8Array[][]} By descriptor, what this run has printed, */
    this.printed = [[], [], []];
    /** @type {Uint8Array[][]} and what it has yet to repeat, last first. */
    this.expected = [[], [], []];
  }

  rewind() {
    this.expected = this.expected.map((pieces, descriptor) => pieces.concat(this.printed[descriptor].reverse()));
    this.printed = [[], [], []];
  }

  /** @type {(descriptor: number, bytes: Uint8Array) => void} */
  print(descriptor, bytes) {
    this.printed[descriptor].push(bytes);
    const expected = this.expected[descriptor];
    let rest = bytes;
    for (let old; rest.length > 0 && (old = expected.pop());) {
      const count = Math.min(old.length, rest.length);
      const repeated = rest;
      if (old.subarray(0, count).some((byte, index) => byte !== repeated[index])) {
        this.expected = [[], [], []];
        this.show(2, NOTICE);
        this.show(descriptor, bytes);
        return;
      }
      if (count < old.length) expected.push(old.subarray(count));
      rest = rest.subarray(count);
    }
    if (rest.length > 0) this.show(descriptor, rest);
  }
}
