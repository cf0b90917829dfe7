// Drives the progress bar, and notices a download that has stopped. A slow one is no failure.

const STALLED_AFTER_MS = 60_000;
// The rest of the bar stands for Python's own start.
const DOWNLOAD_SHARE = 0.9;

export function trackProgress({ onStall, onResume }) {
  const bar = document.getElementById("progress");
  const received = new Map();
  let total = 0;
  let timer;
  let isStalled = false;
  let isStopped = false;

  function expectMore() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      isStalled = true;
      onStall();
    }, STALLED_AFTER_MS);
  }

  function advance(file, bytes) {
    if (isStopped) return;
    if (isStalled) onResume();
    isStalled = false;
    expectMore();
    received.set(file, bytes);
    const sum = [...received.values()].reduce((a, b) => a + b);
    bar.value = (DOWNLOAD_SHARE * sum) / total;
  }

  bar.value = 0;
  expectMore();
  return {
    /** Counts a file in, and returns the function that takes its progress. */
    of(file) {
      total += file.size;
      return (bytes) => advance(file, bytes);
    },
    stop() {
      isStopped = true;
      clearTimeout(timer);
    },
  };
}
