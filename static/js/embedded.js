// A frame shares one history with the page around it, so an embedded game adds no entries to it.
// colorlines/web/history.py does the same for the game's screens and sheets.

export const isEmbedded = self !== top;

/** Make each link open in place of this page, and not after it. */
export function replaceOnLinks() {
  addEventListener("click", (click) => {
    const link = click.target.closest("a[href]:not([download], [target])");
    if (!link || click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
    location.replace(link.href);
  });
}
