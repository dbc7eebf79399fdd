// One place for all that you have made. With `?runs=`, every run of one of your challenges.

import "./make.css";
import { t } from "../../i18n/words";
import { Frame } from "../../ui/frame";
import { useTitle } from "../../ui/hooks";
import { Boards } from "./boards";
import { Challenges } from "./challenges";
import { Mazes } from "./mazes";
import { Packs } from "./packs";
import { RunsPage } from "./runs/runs-page";

export function MakePage() {
  const id = new URLSearchParams(location.search).get("runs");
  return id ? <RunsPage id={encodeURIComponent(id)} /> : <Shelves />;
}

function Shelves() {
  useTitle(t("make.title"));
  return (
    <Frame title={t("make.title")}>
      <main class="make page-column even-columns" tabIndex={-1}>
        <div class="stack">
          <Mazes />
          <Challenges />
        </div>
        <div class="stack">
          <Packs />
          <Boards />
        </div>
      </main>
    </Frame>
  );
}
