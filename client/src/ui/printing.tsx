// What every dialog that prints a kit shares, and the button that prints a kept maze or set of boards.

import { useState } from "preact/hooks";
import { LANGUAGE, languageName } from "../i18n/languages";
import { t } from "../i18n/words";
import { download } from "../net/api";
import { Button } from "./controls/button";
import { Segments, Select } from "./controls/fields";
import { openDialog } from "./dialog";

const USUAL_PAPER = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
/** The scripts that the kits' font has. */
const PRINTABLE = /^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u;

/** A kit's parameters. A blank one is left to the server. */
type Order = Record<string, string | number | boolean>;

/** Picks one of these parts. The blank one is the whole kit. */
export function PartPicker(props: { parts: string[]; value: string; onChange: (part: string) => void }) {
  const choices = props.parts.map((part) => [part, t("kit.part-name", { part })] as const);
  return <Select label={t("kit.part")} choices={choices} value={props.value} onChange={props.onChange} />;
}

/** The choice of paper, and the button that fetches the PDF. */
export function KitDownload({ game, order }: { game: string; order: Order }) {
  const [paper, setPaper] = useState(USUAL_PAPER);
  const [making, setMaking] = useState(false);
  const fetchKit = () => {
    const query = new URLSearchParams(Object.entries({ ...order, paper }).map((pair) => pair.map(String)));
    const name = [game, order.part, paper].filter(Boolean).join("-");
    setMaking(true);
    return download(`kits/${game}?${query}`, `${name}.pdf`).finally(() => setMaking(false));
  };
  return (
    <>
      <Segments
        label={t("kit.paper")}
        choices={[
          ["a4", t("kit.a4")],
          ["letter", t("kit.letter")],
        ]}
        value={paper}
        onChange={setPaper}
      />
      {!PRINTABLE.test(languageName(LANGUAGE)) && <p class="note">{t("kit.in-english")}</p>}
      <Button look="primary" icon="download" onPress={fetchKit}>
        {making ? t("kit.making") : t("kit.download")}
      </Button>
    </>
  );
}

interface KeptProps {
  kind: "maze" | "boards";
  kept: { key: string; name: string };
  disabled?: boolean;
}

export function PrintKept({ kind, kept, disabled }: KeptProps) {
  const label = t("kit.print", { name: kept.name }).trim();
  const open = () => openDialog(label, () => <KeptKit kind={kind} kept={kept} />);
  return (
    <Button look="quiet" class="print-kept" icon="print" label={label} disabled={disabled} onPress={open} />
  );
}

function KeptKit({ kind, kept }: KeptProps) {
  const parts = kind === "maze" ? ["mazes", "maps", "keys", ""] : ["boards", ""];
  const [part, setPart] = useState(parts[0]);
  return (
    <>
      <PartPicker parts={parts} value={part} onChange={setPart} />
      <KitDownload game={kind === "maze" ? "minotaur" : "enigma"} order={{ [kind]: kept.key, part }} />
    </>
  );
}
