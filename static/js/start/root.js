// The site may live under any path. This script is in its assets folder, whichever page runs it.
export const root = new URL("..", document.currentScript.src).href;
