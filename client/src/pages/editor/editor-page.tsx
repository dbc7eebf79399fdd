// The editor on its own page, where a maze can be tried, kept and published.

import "../table/play/stage.css";
import { useEffect, useMemo } from "preact/hooks";
import { blank } from "../../games/minotaur/editor/drawing/plans";
import { Editor } from "../../games/minotaur/editor/editor";
import { EditorBoard, EditorDock, EditorStrip } from "../../games/minotaur/editor/editor-parts";
import { GlintSwitch } from "../../games/minotaur/editor/library/glint-switch";
import { useMinotaurPage } from "../../games/minotaur/own-page";
import { t } from "../../i18n/words";
import { api } from "../../net/api";
import { goToTable, playerName } from "../../net/new-table";
import { Button } from "../../ui/controls/button";
import { openDialog } from "../../ui/dialog";
import { Frame } from "../../ui/frame";
import { attempt } from "../../ui/toast";
import { openFromAddress } from "./from-address";
import { PublishForm } from "./publish-form";

export function EditorPage() {
  const editor = useMemo(
    () => new Editor({ key: "studio", initial: blank({ width: 9, height: 9 }), anySize: true }),
    [],
  );
  useMinotaurPage(t("editor.title"));
  useEffect(() => void attempt(() => openFromAddress(editor)), []);
  const { legal, playable } = editor.checker;
  const draft = () => ({ plan: editor.draft.plan, house_rules: editor.rules });
  const tryIt = () => goToTable(api("minotaur/try", { ...draft(), name: playerName() }));
  const Publish = () => (
    <PublishForm draft={draft}>
      <GlintSwitch editor={editor} />
    </PublishForm>
  );
  const publish = (
    <Button
      look="quiet"
      icon="link"
      label={t("editor.publish.title")}
      disabled={!legal}
      onPress={() => openDialog(t("editor.publish.title"), Publish)}
    >
      {t("editor.publish.verb")}
    </Button>
  );
  return (
    <Frame fits tools={publish}>
      <main class="stage editing" tabIndex={-1}>
        <div class="stage-board">
          <EditorBoard editor={editor} />
        </div>
        <div class="stage-strip">
          <EditorStrip editor={editor} />
        </div>
        <section class="dock" aria-label={t("play.what-to-do")}>
          <EditorDock editor={editor} heading={t("editor.title")}>
            <Button look="primary" icon="play" disabled={!playable} next={legal} onPress={tryIt}>
              {t("editor.try")}
            </Button>
          </EditorDock>
        </section>
      </main>
    </Frame>
  );
}
