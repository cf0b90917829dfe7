export const script = document.currentScript.src;

// The site may live under any path. This script is in its assets folder, whichever page runs it.
export const root = new URL("..", script).href;

export const workerScript = `${root}sw.js`;

// A copy of the site further up the path may have a worker in charge, which is not ours.
export const hasWorker = () => navigator.serviceWorker?.controller?.scriptURL === workerScript;
