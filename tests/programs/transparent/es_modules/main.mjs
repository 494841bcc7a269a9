// needs: node 20
// ES modules that import each other and CommonJS, by node's own rules.
import { basename } from "node:path";
import { even, steps } from "./parts/even.js";
import legacy, { width } from "./parts/legacy.cjs";

export const size = 3, area = size * size;
console.log(even(area), steps, legacy.width, width, basename(import.meta.dirname), basename(import.meta.url));
console.log(await import("./parts/broken.js").catch((error) => error.message));
console.log((await import("./parts/odd.js")).default(size), steps, typeof require);
