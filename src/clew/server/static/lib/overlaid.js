// Laying what has changed over an earlier value, which is left as it was.

/** An object goes over an object or a list, key by key. Anything else replaces. @param {any} old @param {any} patch @returns {any} */
export function overlaid(old, patch) {
  if (!old || typeof old !== "object" || patch?.constructor !== Object) return patch;
  const next = Array.isArray(old) ? [...old] : { ...old };
  for (const [key, value] of Object.entries(patch)) next[key] = overlaid(old[key], value);
  return next;
}
