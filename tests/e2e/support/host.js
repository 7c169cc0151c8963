// A static host with no rules, on loopback.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

export const SITE = process.env.SITE ?? "dist";

const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** `folder` can be changed later, to publish another release. `served` logs every answer. */
export async function startHost({ folder = SITE, base = "/", gzip = false } = {}) {
  const host = { folder, served: [], refuses: () => false };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const path = pathname.slice(base.length) || "index.html";
    const isOffered = pathname.startsWith(base) && !host.refuses(path);
    const file = isOffered && (await readFile(join(host.folder, path)).catch(() => null));
    if (!file) return response.writeHead(404).end();
    const body = gzip ? gzipSync(file) : file;
    host.served.push({ path, bytes: body.length, time: Date.now() });
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    response.setHeader("Cache-Control", "max-age=600");
    if (gzip) response.setHeader("Content-Encoding", "gzip");
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.url = `http://127.0.0.1:${server.address().port}${base}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
