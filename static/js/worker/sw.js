// The service worker. It holds one release whole, and serves it with or without a network.

import hashes from "release-data";
import { keyOf, openStore, sha256 } from "./store.js";

const root = registration.scope;
const files = new Map(Object.entries(hashes).map(([path, hash]) => [root + path, { path, hash }]));

// If one file is missing or damaged, the install fails and the release before it stays in use.
// Taking over at once disturbs no open tab: what a page loads has its hash or version in its name.
addEventListener("install", (event) => event.waitUntil(fill().then(() => void skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// A page that has started sends its script's address, which tells whether it runs this release.
addEventListener("message", (event) => {
  if (files.has(event.data)) event.waitUntil(prune().then(fill));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (request.method !== "GET") return;
  if (files.has(address)) {
    event.respondWith(serve(files.get(address), request.cache === "reload"));
  } else if (request.mode !== "navigate") {
    event.respondWith(serveToOlderTab(request));
  }
});

async function serve(file, isSuspect) {
  const store = await openStore(root);
  const stored = await store.match(keyOf(root, file));
  if (stored && (!isSuspect || (await isIntact(stored, file)))) return stored;
  const response = await download(file);
  await store.put(keyOf(root, file), response.clone()).catch(() => {}); // A full disk is no bar.
  return response;
}

// A tab may still be running the release before this one.
async function serveToOlderTab(request) {
  const store = await openStore(root);
  return (await store.match(request, { ignoreSearch: true })) ?? fetch(request);
}

async function fill() {
  const store = await openStore(root);
  const stored = new Set((await store.keys()).map(({ url }) => url));
  const missing = [...files.values()].filter((file) => !stored.has(keyOf(root, file)));
  const add = async (file) => store.put(keyOf(root, file), await download(file));
  await Promise.all(missing.map(add));
}

/** Drops the files of other releases, unless a tab or a coming release may need them. */
async function prune() {
  const store = await openStore(root);
  const stored = await store.keys();
  const tabs = await clients.matchAll();
  if (tabs.length > 1 || registration.installing || registration.waiting) return;
  const own = new Set([...files.values()].map((file) => keyOf(root, file)));
  await Promise.all(stored.filter(({ url }) => !own.has(url)).map((key) => store.delete(key)));
}

async function download(file) {
  // The page's own address is the one that the HTTP cache knows, and that no host redirects.
  const address = file.path === "index.html" ? root : root + file.path;
  // What the page has just loaded is in the HTTP cache. A stale copy there fails the check.
  for (const cache of ["force-cache", "reload"]) {
    const response = await fetch(address, { cache });
    // A copy, because a response that was redirected may not answer a navigation.
    if (await isIntact(response, file)) return new Response(await response.blob(), response);
  }
  throw new Error(`${file.path} is missing or damaged`);
}

async function isIntact(response, { hash }) {
  return (await sha256(await response.clone().arrayBuffer())) === hash;
}
