// How files are kept in Cache Storage. The page and the service worker both go by it.
//
// A file is stored under its address and its hash, and only once that hash has been checked. So
// releases share the files that they have in common, and none can be handed another's.

// Each copy of the site on a host has a cache of its own.
export const openStore = (root) => caches.open(`colorlines ${root}`);

export const keyOf = (root, { path, hash }) => `${root}${path}?sha256=${hash}`;

export async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
