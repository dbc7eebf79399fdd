// The review page: a table's finished game, or a record from a file.

import "./review-page.css";
import { useEffect, useState } from "preact/hooks";
import { Figure, Meander } from "../../art/art";
import { t } from "../../i18n/words";
import { Refusal } from "../../net/api";
import { Button, LinkButton } from "../../ui/controls/button";
import { FilePicker } from "../../ui/controls/fields";
import { Frame } from "../../ui/frame";
import { useTitle } from "../../ui/hooks";
import { GONE, type OpenRecord, openFile, openFromTable } from "./record";
import { Replay } from "./replay";

export function ReviewPage() {
  const query = new URLSearchParams(location.search);
  const code = query.get("table");
  const [{ record, serial }, setOpened] = useState({ record: null as OpenRecord | null, serial: 0 });
  const [working, setWorking] = useState(!!code);
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  const show = (record: OpenRecord) => setOpened(({ serial }) => ({ record, serial: serial + 1 }));
  const wait = (opening: Promise<OpenRecord>) => {
    setWorking(true);
    setRefusal(null);
    return opening
      .then(show, (error) => setRefusal(error instanceof Refusal ? error : new Refusal(t("ui.went-wrong"))))
      .finally(() => setWorking(false));
  };
  const fromFile = async (file: File) => {
    const opened = await openFile(file, file.name);
    history.replaceState(null, "", "review"); // A reload must not bring back the table's game.
    return opened;
  };
  useTitle(t("review.page-title"));
  useEffect(() => {
    if (code) wait(openFromTable(query));
  }, []);

  const key = query.get("key");
  const back = code && refusal?.code !== GONE && (
    <LinkButton
      look="quiet"
      icon="back"
      label={t("review.back-to-table")}
      href={encodeURIComponent(code) + (key ? `?key=${encodeURIComponent(key)}` : "")}
    >
      {t("review.table")}
    </LinkButton>
  );
  if (record) {
    return (
      <Frame title={t("review.title-of", { game: t(`games.${record.game}.name`) })} tools={back}>
        <Replay key={serial} record={record} onFile={(file) => fromFile(file).then(show)} />
      </Frame>
    );
  }
  const mayRetry = code && refusal?.code && refusal.code !== GONE;
  return (
    <Frame title={t("review.title")} tools={back}>
      <main class="narrow stack" tabIndex={-1}>
        <div class="review-poster card-face" data-working={working || undefined}>
          <Meander />
          <Figure name="sphinx" />
          <Figure name="clew" />
          <Figure name="minotaur" />
        </div>
        <div class="panel stack">
          <h2 aria-live="polite">{working ? t("review.working") : t("review.heading")}</h2>
          {refusal && (
            <p class="warning" role="alert">
              {refusal.message}
            </p>
          )}
          {!working && !refusal && <p>{t("review.invitation")}</p>}
          {mayRetry && (
            <Button look="primary" next onPress={() => wait(openFromTable(query))}>
              {t("review.retry")}
            </Button>
          )}
          {!(working && code) && (
            <FilePicker label={t("review.open")} onPick={(file) => wait(fromFile(file))} />
          )}
          {!code && <p class="note">{t("review.where")}</p>}
        </div>
      </main>
    </Frame>
  );
}
