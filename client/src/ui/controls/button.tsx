// Buttons, and links that look like them.

import "./button.css";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../../art/art";
import { attempt } from "../toast";

interface Look {
  /** "primary" is for the thing to do, and "quiet" for what should not catch the eye. */
  look?: "primary" | "plain" | "quiet";
  icon?: string;
  /** Its name for a screen reader, where its text does not say enough or there is none. */
  label?: string;
  /** Focus goes here when the keyboard has lost its place. */
  next?: boolean;
  class?: string;
  children?: ComponentChildren;
}

interface ButtonProps extends Look {
  /** If this gives a promise, the button ignores taps until it settles. A `Refusal` is shown to the player. */
  onPress?: () => unknown;
  disabled?: boolean;
  pressed?: boolean;
  /** Quick taps in a row are all meant. */
  repeats?: boolean;
}

/** An action that runs once at a time, and whether it is running. */
export function useOnceAtATime(): [(action: () => unknown) => void, boolean] {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const run = (action: () => unknown) =>
    running.current ||
    attempt(async () => {
      const result = action();
      if (!(result instanceof Promise)) return;
      running.current = true;
      setBusy(true);
      await result.finally(() => {
        running.current = false;
        setBusy(false);
      });
    });
  return [run, busy];
}

/** Without `onPress`, it submits its form. */
export function Button({ onPress, disabled, pressed, repeats, ...look }: ButtonProps) {
  const [run, busy] = useOnceAtATime();
  return (
    <button
      type={onPress ? "button" : "submit"}
      {...attributes(look)}
      disabled={disabled}
      aria-pressed={pressed}
      data-busy={busy || undefined}
      data-repeats={repeats || undefined}
      onClick={onPress && (() => run(onPress))}
    >
      {look.icon && <Icon name={look.icon} />}
      {look.children}
    </button>
  );
}

export function LinkButton({ href, newTab, ...look }: Look & { href: string; newTab?: boolean }) {
  return (
    <a href={href} target={newTab ? "_blank" : undefined} {...attributes(look)}>
      {look.icon && <Icon name={look.icon} />}
      {look.children}
    </a>
  );
}

const attributes = ({ look = "plain", label, next, class: more = "", children }: Look) => ({
  class: `button ${look} ${children ? "" : "only-icon"} ${more}`,
  "aria-label": label,
  title: children ? undefined : label,
  "data-next": next || undefined,
});
