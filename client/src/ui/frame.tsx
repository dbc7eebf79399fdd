// What is round every page: the logo, a title and the page's own tools.

import "./frame.css";
import type { ComponentChildren } from "preact";
import { Figure } from "../art/art";
import { t } from "../i18n/words";
import { LanguageButton } from "./settings/language-picker";

interface FrameProps {
  title?: ComponentChildren;
  tools?: ComponentChildren;
  /** The page is exactly as tall as the screen, and does not scroll. */
  fits?: boolean;
  class?: string;
  /** Should be one `<main tabIndex={-1}>`. */
  children: ComponentChildren;
}

export function Frame({ title, tools, fits, class: more = "", children }: FrameProps) {
  return (
    <div class={`frame ${fits ? "fits" : ""} ${more}`}>
      <header class="top">
        <h1>
          <a href="./" aria-label={t("ui.home")}>
            <Figure name="logo" />
          </a>
        </h1>
        <div class="top-title">{title}</div>
        <nav>{tools ?? <LanguageButton />}</nav>
      </header>
      {children}
    </div>
  );
}

/** A page with one small panel on it, such as a message. */
export const Narrow = ({ children }: { children: ComponentChildren }) => (
  <main class="narrow" tabIndex={-1}>
    <div class="panel stack">{children}</div>
  </main>
);
