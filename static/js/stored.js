const VERSION = 1;

/** A stored document, or null. Telling the player what is wrong with one is Python's job. */
export function stored(name) {
  try {
    const value = JSON.parse(localStorage.getItem(`colorlines:${name}`));
    return value.v === VERSION ? value : null;
  } catch {
    return null;
  }
}
