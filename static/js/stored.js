const VERSION = 2;

/** A stored document, or null. Telling the player what is wrong with one is Python's job. */
export function stored(name) {
  try {
    const value = JSON.parse(localStorage.getItem(`colorlines.${name}`));
    return value.v === VERSION ? value : null;
  } catch {
    return null;
  }
}

/** The stored settings, with the rules that this tab had before a reload. */
export function storedSettings() {
  const choices = Object.entries(stored("settings") ?? {});
  const settings = Object.fromEntries(choices.map(([name, choice]) => [name, choice?.[1]]));
  try {
    return { ...settings, rules: sessionStorage.getItem("colorlines:rules") ?? settings.rules };
  } catch {
    return settings;
  }
}

/** Whether an earlier release's data is waiting for Python to migrate it. */
export function awaitsMigration() {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("colorlines:"));
  } catch {
    return false;
  }
}
