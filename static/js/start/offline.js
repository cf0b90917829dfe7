// Registers the service worker, and decides when a new release takes over.

import { storeDownloads } from "./downloads.js";
import { startIsOver } from "./python.js";
import { root } from "./root.js";

let isTouched = false;

export async function keepOffline() {
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (isTouched = true), { capture: true, once: true });
  }
  try {
    await takeWaitingRelease();
    await quietMoment();
    await register();
  } catch (error) {
    console.warn("The game won't work offline:", error); // It plays all the same.
  }
}

// The browser keeps a new release waiting across a reload, but to the player that is a new visit.
async function takeWaitingRelease() {
  const registration = await navigator.serviceWorker.getRegistration(root);
  if (registration?.scope === root && registration.waiting && registration.active && !isTouched) {
    switchRelease(registration, () => !isTouched);
  }
}

// Filling the cache must not compete with the start, nor fetch what the start is fetching.
async function quietMoment() {
  if (document.readyState !== "complete") {
    await new Promise((resolve) => addEventListener("load", resolve));
  }
  if (document.getElementById("progress")) await startIsOver;
}

async function register() {
  await storeDownloads();
  const registration = await navigator.serviceWorker.register(`${root}sw.js`);
  registration.active?.postMessage("tidy");

  const offer = () => registration.waiting && registration.active && offerUpdate(registration);
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();

  // An installed game can stay open for weeks, with no navigation to make the browser look.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

function offerUpdate(registration) {
  const notice = document.getElementById("update");
  if (!notice) return;
  notice.hidden = false;
  document.getElementById("update-now").onclick = () => switchRelease(registration);
}

function switchRelease({ waiting }, mayReload = () => true) {
  if (!waiting) return location.reload(); // Another tab has switched already.
  waiting.addEventListener("statechange", () => {
    if (waiting.state === "activated" && mayReload()) location.reload();
  });
  waiting.postMessage("take over");
}
