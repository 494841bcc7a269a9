// What waits for the program: events for its platform, and requests for the window itself.
import { announceNews } from "./threads.js";

/** @type {object[]} */
const events = [];
/** @type {object[]} */
const requests = [];

export const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
export const canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));

/** @type {(kind: string, details?: object) => void} */
export function post(kind, details = {}) {
  events.push({ kind, ...details });
  canvas.dataset.busy = "true";
  announceNews();
}

/** @type {(kind: "link" | "file" | "error", text: string, step?: number) => void} */
export function request(kind, text, step = undefined) {
  requests.push({ kind, text: text.toWellFormed(), step });
  post("redraw");
}

/**
 * For the tests, which cannot see into a canvas: whether anything is still to come of it.
 * @param {boolean} isBusy
 */
export function noteBusy(isBusy) {
  canvas.dataset.busy = String(isBusy || events.length > 0 || requests.length > 0);
}

export const eventServices = {
  takeEvents: () => events.splice(0),
  takeRequests: () => requests.splice(0),
};
