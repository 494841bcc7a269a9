// Inserts text into a source. Nothing is removed and no line break is added, so every place maps back.
"use strict";

const HOOKS = "$fillscope"; // The global that inserted text calls. Its variables' names start with this too.

class Edits {
  /** @param {string} source */
  constructor(source) {
    this.source = source;
    /** @type {Map<number, {closing: string, opening: string}>} */
    this.insertions = new Map();
    /** @type {{from: number, to: number, origin: number}[]} */
    this.spans = []; // Where the insertions are in the result.
  }

  /** @param {number} offset */
  at(offset) {
    const insertion = this.insertions.get(offset) || { closing: "", opening: "" };
    this.insertions.set(offset, insertion);
    return insertion;
  }

  /**
   * Adds to what follows the source that ends at `offset`.
   * @type {(offset: number, text: string) => void}
   */
  append(offset, text) {
    this.at(offset).closing += text;
  }

  /**
   * Each wrapper goes outside those already there.
   * @type {(range: {start: number, end: number}, before: string, after: string) => void}
   */
  wrap({ start, end }, before, after) {
    const first = this.at(start);
    first.opening = before + first.opening;
    this.append(end, after);
  }

  apply() {
    let text = "";
    let copied = 0;
    for (const [origin, { closing, opening }] of [...this.insertions].sort((a, b) => a[0] - b[0])) {
      text += this.source.slice(copied, origin);
      this.spans.push({ from: text.length, to: text.length + closing.length + opening.length, origin });
      text += closing + opening;
      copied = origin;
    }
    this.insertions.clear();
    return text + this.source.slice(copied);
  }

  /**
   * Where an offset of the result is in the source.
   * @param {number} offset
   */
  origin(offset) {
    let [low, high] = [0, this.spans.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.spans[middle].from <= offset) low = middle + 1;
      else high = middle;
    }
    const span = this.spans[low - 1];
    return span ? span.origin + Math.max(offset - span.to, 0) : offset;
  }
}

module.exports = { HOOKS, Edits };
