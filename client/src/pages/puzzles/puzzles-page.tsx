// The ladder of Enigma puzzles.

import { t } from "../../i18n/words";
import { Frame } from "../../ui/frame";

export const PuzzlesPage = () => (
  <Frame title={t("puzzle.page-title")}>
    <main tabIndex={-1} />
  </Frame>
);
