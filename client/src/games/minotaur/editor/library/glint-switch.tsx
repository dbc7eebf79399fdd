// Whether a maze that is tried, kept or published outside a table has the glint.

import { t } from "../../../../i18n/words";
import { Toggle } from "../../../../ui/controls/fields";
import type { Editor } from "../editor";

export const GlintSwitch = ({ editor }: { editor: Editor }) => (
  <Toggle label={t("minotaur.options.glint")} value={!!editor.rules.glint} onChange={editor.chooseGlint} />
);
