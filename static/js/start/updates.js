// Offers a new release once its worker has taken charge. The next page to load gets it anyway.

import { hasWorker } from "./root.js";

export function watchForUpdates() {
  let hadWorker = hasWorker();
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (hadWorker) offerUpdate(); // The very first worker holds the release that is running.
    hadWorker = hasWorker();
  });

  // An installed game can stay open for weeks, with no navigation to make the browser look.
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden) (await navigator.serviceWorker.ready).update().catch(() => {});
  });
}

function offerUpdate() {
  // After a failed start there is no play to interrupt, and the new release may be the cure.
  if (document.getElementById("failure")?.hidden === false) return location.reload();

  const notice = document.getElementById("update");
  if (!notice) return;
  notice.hidden = false;
  document.getElementById("update-now").onclick = () => location.reload();
}
