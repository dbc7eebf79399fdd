// What this browser keeps for itself: a name, drafts and preferences. Play goes on without it.

type Area = "localStorage" | "sessionStorage";

export function stored<T>(key: string, otherwise: T, area: Area = "localStorage"): T {
  try {
    return JSON.parse(globalThis[area].getItem(`clew:${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Stores a value, or with null forgets it. */
export function store(key: string, value: unknown, area: Area = "localStorage"): void {
  try {
    if (value === null) globalThis[area].removeItem(`clew:${key}`);
    else globalThis[area].setItem(`clew:${key}`, JSON.stringify(value));
  } catch {
    // Storage is full or switched off.
  }
}

/** Forgets every value that Clew has stored in this browser. */
export function forgetEverything(): void {
  try {
    for (const area of [localStorage, sessionStorage]) {
      for (const key of Object.keys(area)) if (key.startsWith("clew:")) area.removeItem(key);
    }
  } catch {
    // Storage is switched off.
  }
}
