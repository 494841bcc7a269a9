// Serves the built site from a sub-folder of 127.0.0.1, with no special headers, and starts Chromium on it.
import { accessSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { delimiter, extname, join, normalize, resolve } from "node:path";

const folder = resolve(process.env.FILLSCOPE_SITE || "build-web/site");
const { chromium } = createRequire(join(folder, "../package.json"))("playwright-core");

const TYPES = {
  ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml",
};

function onPath(name) {
  return process.env.PATH.split(delimiter).map((each) => join(each, name)).find((path) => {
    try {
      return accessSync(path) === undefined;
    } catch (_absent) {
      return false;
    }
  });
}

/** `files` holds more files for the site, by name. `requests` has the paths that were asked for. */
export async function openSite() {
  const files = new Map([["blank.html", "<!DOCTYPE html><title>blank</title>"]]);
  const requests = [];
  const server = createServer((request, response) => {
    const path = normalize(decodeURIComponent(new URL(request.url, "http://site").pathname)).replace(/^\/course/, "");
    const name = path.slice(1) || "index.html";
    requests.push(path);
    try {
      const bytes = Buffer.from(files.has(name) ? files.get(name) : readFileSync(join(folder, name)));
      const type = TYPES[extname(name)] || "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Content-Length": bytes.length }).end(bytes);
    } catch (_absent) {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch({
    executablePath: onPath("chromium"),
    // Compositing on an emulated GPU would take more than half of the tests' time.
    args: ["--use-angle=swiftshader", "--disable-gpu-compositing", "--disable-quic", "--no-first-run",
      "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
  return {
    url: `http://127.0.0.1:${server.address().port}/course/`,
    folder, browser, files, requests,
    async close() {
      await browser.close();
      server.closeAllConnections();
      server.close();
    },
  };
}
