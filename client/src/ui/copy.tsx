// Text to be copied. `navigator.clipboard` does not exist over plain HTTP, where the older way still works.

import { useRef } from "preact/hooks";
import { t } from "../i18n/words";
import { Button } from "./button";
import { toast } from "./toast";

export function Copyable({ label, text, verb }: { label: string; text: string; verb: string }) {
  const field = useRef<HTMLInputElement>(null);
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
      <input ref={field} aria-label={label} readOnly value={text} dir="ltr" />
      <Button icon="copy" onPress={copy}>
        {verb}
      </Button>
    </div>
  );
}
