// What this browser keeps for itself: a name, drafts and preferences. Play goes on without it.

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function kept(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(`clew:${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value Null forgets it. */
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(`clew:${key}`);
    else localStorage.setItem(`clew:${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or switched off.
  }
}
