// What every page does first: load the words, apply the theme, and draw itself.

import "./themes/themes.css";
import { type ComponentChildren, render } from "preact";
import { tidyAddress } from "./i18n/languages";
import { loadCatalogue } from "./i18n/words";
import { installWorker } from "./net/worker";
import { followTheme } from "./themes/preferences";
import { DialogHost } from "./ui/dialog";
import { keepFocusOnThePage } from "./ui/input/focus";
import { respectInputMethods } from "./ui/input/input-methods";
import { ignoreDoubleTaps } from "./ui/input/taps";
import { followVisibleHeight } from "./ui/input/viewport";

export async function start(page: () => ComponentChildren): Promise<void> {
  if ("tooOld" in window) return;
  followTheme();
  tidyAddress();
  await loadCatalogue((document.getElementById("catalogue") as HTMLLinkElement).href);
  const root = document.getElementById("page") as HTMLElement;
  document.getElementById("loading")?.remove();
  ignoreDoubleTaps();
  respectInputMethods();
  followVisibleHeight();
  keepFocusOnThePage(root);
  render([page(), <DialogHost key="dialog" />], root);
  installWorker();
}
