// Says what this browser lacks, or else starts the program. It is no module, so that it runs from a file too.
"use strict";

/** @param {string} message */
function giveUp(message) {
  const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  byId("cover").hidden = false;
  byId("loading").hidden = byId("canvas").hidden = true;
  byId("message").textContent = message;
}

function start() {
  if (location.protocol === "file:") {
    return giveUp("A browser will not run this from a file. Put its folder on a web server.");
  }
  if (typeof WebAssembly !== "object" || !("promising" in WebAssembly)) {
    return giveUp("This browser is too old for fillscope, which needs Chrome or Edge 137, Firefox 153 or Safari 27.");
  }
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) {
    return giveUp("fillscope needs WebGL 2, which this browser lacks or has switched off. " +
      "Switch on graphics acceleration in its settings, or try another browser.");
  }
  import("./main.js").then(({ run }) => run(gl, giveUp))
    .catch((error) => giveUp(`fillscope could not be loaded: ${error.message}. Reload the page to try again.`));
}

start();
