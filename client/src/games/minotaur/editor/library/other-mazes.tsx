// The ways to another maze than the one on the sheet.

import "./library.css";
import { t } from "../../../../i18n/words";
import { Button } from "../../../../ui/controls/button";
import { levels, numbers } from "../../../../ui/controls/choices";
import { Select } from "../../../../ui/controls/fields";
import { closeAllDialogs, openDialog } from "../../../../ui/dialog";
import { blank, isBlank, resized } from "../drawing/plans";
import type { Editor, Keeper } from "../editor";
import { GlintSwitch } from "./glint-switch";
import { ImportExport } from "./import-export";
import { MyMazes } from "./my-mazes";

const SIDES = { least: 5, most: 32 };

export function OtherMazes({ editor, keeper }: { editor: Editor; keeper?: Keeper }) {
  const { draft } = editor;
  const onTheSheet = (action: () => unknown) => () => {
    closeAllDialogs();
    return action();
  };
  const openKept = () =>
    openDialog(t("editor.kept.title"), () => <MyMazes editor={editor} keeper={keeper} />, true);
  const openText = () => openDialog(t("editor.text.title"), () => <ImportExport editor={editor} />, true);
  return (
    <div class="other-mazes">
      <div class="other-mazes-row">
        <Button look="quiet" icon="maze" onPress={openKept}>
          {t("editor.kept.title")}
        </Button>
        <Button look="quiet" icon="swap" onPress={openText}>
          {t("editor.text.title")}
        </Button>
        <Button
          look="quiet"
          icon="eraser"
          onPress={onTheSheet(() => draft.change((plan) => (isBlank(plan) ? plan : blank(plan))))}
        >
          {t("editor.clear")}
        </Button>
      </div>
      <div role="group" class="maze-levels" aria-label={t("editor.levels")}>
        <span aria-hidden="true">{t("editor.levels")}</span>
        {levels().map(([level, name]) => (
          <Button key={level} look="quiet" onPress={onTheSheet(() => editor.generate(level))}>
            {name}
          </Button>
        ))}
      </div>
      {editor.setting.anySize && (
        <div class="other-mazes-row">
          {(["width", "height"] as const).map((side) => (
            <Select
              key={side}
              label={t(`editor.size.${side}`)}
              choices={numbers(SIDES.least, SIDES.most)}
              value={draft.plan[side]}
              onChange={(squares) => draft.change((plan) => resized(plan, { ...plan, [side]: squares }))}
            />
          ))}
        </div>
      )}
      {!editor.setting.rules && <GlintSwitch editor={editor} />}
    </div>
  );
}
