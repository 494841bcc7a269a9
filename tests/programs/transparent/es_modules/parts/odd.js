import { even } from "./even.js";

export default (n) => n !== 0 && even(n - 1)
