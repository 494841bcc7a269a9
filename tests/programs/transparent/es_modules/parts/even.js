import odd from "./odd.js";

export let steps = await Promise.resolve(0);
export function even(n) {
  steps++;
  return n === 0 || odd(n - 1);
}
