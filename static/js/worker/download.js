// Downloads one file of a release, unpacks it as it arrives, and checks it.

import { XzReadableStream } from "xz-decompress";
import { isIntact } from "./store.js";

const { fetch } = globalThis; // The real one: the start replaces it with one that waits for us.
const PATIENCE_MS = 20_000;

// The types that a browser insists on. A host's word is not taken for them.
const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
};

/**
 * Resolves to a Response that holds the whole file. `onProgress` hears how many bytes have arrived.
 * Without it nobody is watching, so a download that stalls is given up.
 */
export function download(root, file, onProgress) {
  // The HTTP cache may hold a stale or damaged copy, so the second try goes past it.
  return attempt(root, file, "force-cache", onProgress).catch((error) => {
    if (error instanceof Stall) throw error;
    return attempt(root, file, "reload", onProgress);
  });
}

class Stall extends Error {}

async function attempt(root, file, cache, onProgress) {
  const request = new AbortController();
  let timer;
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(), PATIENCE_MS);
  };
  const onBytes = onProgress ?? expectMore;
  try {
    onBytes(0);
    const response = await fetch(addressOf(root, file, cache), { cache, signal: request.signal });
    if (!response.ok) throw new Error(`${file.path}: status ${response.status}`);
    const body = counted(response.body, onBytes);
    const bytes = await new Response(file.packed ? new XzReadableStream(body) : body).arrayBuffer();
    if (!(await isIntact(bytes, file))) throw new Error(`${file.path} is damaged`);
    return new Response(bytes, { headers: headersFor(file, response) });
  } catch (error) {
    throw request.signal.aborted ? new Stall(`${file.path} stopped arriving`) : error;
  } finally {
    clearTimeout(timer);
    request.abort();
  }
}

function addressOf(root, { path, packed }, cache) {
  // The HTTP cache usually knows the game's page by its folder's address. itch.io refuses that
  // address, so the second try names the file.
  if (path === "index.html" && cache === "force-cache") return root;
  return `${root}${path}${packed ? ".xz" : ""}`;
}

function counted(body, onBytes) {
  let received = 0;
  const transform = (chunk, output) => {
    onBytes(received += chunk.length);
    output.enqueue(chunk);
  };
  // One file is unpacked at a time, and the others must go on arriving meanwhile.
  return body.pipeThrough(new TransformStream({ transform }, {}, { highWaterMark: Infinity }));
}

/** The host's headers, with its security policies, less those that described the transfer. */
function headersFor({ path }, response) {
  const headers = new Headers(response.headers);
  ["Content-Encoding", "Content-Length", "Vary"].forEach((name) => headers.delete(name));
  headers.set("Content-Type", TYPES[path.split(".").pop()] ?? "application/octet-stream");
  return headers;
}
