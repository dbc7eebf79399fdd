// Listening to the whole window. Each function gives one that stops it, as an effect wants.

export function listen<K extends keyof Events>(
  kinds: K[],
  listener: (event: Events[K]) => unknown,
  capture = false,
): () => void {
  for (const kind of kinds) addEventListener(kind, listener as EventListener, capture);
  return () => {
    for (const kind of kinds) removeEventListener(kind, listener as EventListener, capture);
  };
}

type Events = WindowEventMap & { visibilitychange: Event };

/** For when the page goes out of sight. It is also called as the page comes back. */
export const onLeaving = (listener: () => unknown) => listen(["pagehide", "visibilitychange"], listener);

/** For when the browser's Back brings the page back as it was left. */
export const onReturn = (listener: () => unknown) =>
  listen(["pageshow"], (event) => event.persisted && listener());
