// Loads the program, and joins it to the page.
import { addressServices } from "./address.js";
import { loadProgram } from "./bridge.js";
import { childServices } from "./children.js";
import { displayServices } from "./display.js";
import { byId, eventServices } from "./events.js";
import { fileServices } from "./files.js";
import { clipboardServices, followKeyboard } from "./keyboard.js";
import { followPointer } from "./pointer.js";

/** Counts the bytes as they pass. The file is gzip under another name, which no host has to know or undo. */
async function fetchProgram() {
  const response = await fetch("fillscope.bin");
  if (!response.ok || !response.body) throw new Error(`fillscope.bin is missing (${response.status})`);
  const bar = /** @type {HTMLProgressElement} */ (byId("loading"));
  const length = Number(response.headers.get("Content-Length"));
  let count = 0;
  const counter = new TransformStream({
    transform(piece, onward) {
      count += piece.length;
      if (length > 0) bar.value = count / length;
      onward.enqueue(piece);
    },
  });
  const code = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}

/** @type {(gl: WebGL2RenderingContext, giveUp: (message: string) => void) => Promise<void>} */
export async function run(gl, giveUp) {
  const stop = (/** @type {string} */ cause) =>
    giveUp(`fillscope has stopped: ${cause}. Reload the page to start it again.`);
  const { runtime, start } = await loadProgram(await fetchProgram(), stop);
  runtime.GL.makeContextCurrent(runtime.GL.registerContext(gl, { majorVersion: 2 }));
  followKeyboard();
  followPointer();
  start({
    ...eventServices,
    ...clipboardServices,
    ...displayServices(),
    ...fileServices(runtime.FS),
    ...addressServices(runtime.FS),
    ...childServices(runtime.FS),
    log: (/** @type {string} */ line) => console.error(`fillscope: ${line}`),
    giveUp: stop,
  });
}
