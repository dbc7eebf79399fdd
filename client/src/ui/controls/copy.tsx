// Text to be copied. `navigator.clipboard` does not exist over plain HTTP, where the older way still works.

import { useRef } from "preact/hooks";
import { t } from "../../i18n/words";
import { toast } from "../toast";
import { Button } from "./button";

export function Copyable({ label, text, verb }: { label: string; text: string; verb: string }) {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const rows = text.split("\n").length;
  const copy = async () => {
    field.current?.select();
    const written = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    toast(written || document.execCommand("copy") ? t("ui.copied") : t("ui.copy-by-hand"));
  };
  return (
    <div class="entry">
      {rows > 1 ? (
        <textarea ref={field} aria-label={label} readOnly value={text} dir="auto" rows={rows} />
      ) : (
        <input ref={field} aria-label={label} readOnly value={text} dir="ltr" />
      )}
      <Button icon="copy" onPress={copy}>
        {verb}
      </Button>
    </div>
  );
}
