// Keeps the judge's runner going when the browser's stack overflows, which kills Python but is no fault of a program's.
"use strict";

const link = require("../worker/link");

const CAPPED = "!{\"kind\":\"capped\"}\n.\n";

/** @type {(error: any) => boolean} */
const isOverflow = (error) => /^Maximum call stack|^too much recursion/.test(error?.message);

/** @type {(first: Answer, restart: () => Promise<Answer>) => Answer} */
function surviving(first, restart) {
  let answer = first;
  let loaded = "{}";

  /** Undefined if it killed Python, which has then been replaced. */
  async function attempt(/** @type {string} */ line) {
    try {
      return await answer(line);
    } catch (error) {
      if (!isOverflow(error)) throw error;
    }
    link.setWorking(false);
    answer = await restart();
    await answer(loaded);
    link.setWorking(true);
    return undefined;
  }

  return async (line) => {
    const reply = await attempt(line);
    if (reply && /^\{"load"/.test(line)) loaded = line;
    if (reply) return reply;
    // The answers so far have gone with it, so the calls are made again, singly.
    const { calls = [] } = JSON.parse(line);
    let lines = "";
    for (const each of calls.length > 1 ? calls : []) {
      const one = await attempt(JSON.stringify({ calls: [each] })) ?? CAPPED;
      if (one.startsWith("!")) return lines + one;
      lines += one.slice(0, -".\n".length);
    }
    return lines ? `${lines}.\n` : CAPPED;
  };
}

module.exports = { isOverflow, surviving };
