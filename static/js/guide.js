/** From a guide page, go back rather than forward: that finds the daily or linked game again. */
export function returnThroughHistory() {
  document.addEventListener("click", (event) => {
    const plain = !event.ctrlKey && !event.metaKey && !event.shiftKey;
    if (plain && history.length > 1 && event.target.closest("a")?.href === document.referrer) {
      event.preventDefault();
      history.back();
    }
  });
}
