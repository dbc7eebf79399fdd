// The recovery link. The server keeps only its hash, so it is shown once.

import { useState } from "preact/hooks";
import { dateAndTime } from "../../i18n/formats";
import { t } from "../../i18n/words";
import { api, saveFile } from "../../net/api";
import { store } from "../../net/storage";
import { Button } from "../../ui/controls/button";
import { Copyable } from "../../ui/controls/copy";
import { confirmFirst } from "../../ui/dialog";
import { type Me, refresh } from "./me";

export function Recovery({ me }: { me: Me }) {
  const [code, setCode] = useState("");
  const make = async () => {
    const made = await api<{ code: string }>("me/recovery", {});
    setCode(made.code);
    store("nudged-to-save", true);
    await refresh();
  };
  return (
    <section class="panel stack">
      <h2>{t("me.recovery")}</h2>
      <p>{t("me.recovery-what")}</p>
      {me.recovery === null ? (
        <Button icon="link" onPress={make}>
          {t("me.recovery-make")}
        </Button>
      ) : code ? (
        <Shown code={code} />
      ) : (
        <>
          <p class="note">{t("me.recovery-made", { when: dateAndTime(me.recovery) })}</p>
          <Button
            onPress={() => confirmFirst(t("me.recovery-replace"), t("me.recovery-replace-warning"), make)}
          >
            {t("me.recovery-replace")}
          </Button>
        </>
      )}
    </section>
  );
}

function Shown({ code }: { code: string }) {
  const link = new URL(`me#${code}`, location.href).href;
  const text = `${link}\n\n${t("me.recovery-what")}\n`;
  const file = new Blob([text], { type: "text/plain;charset=utf-8" });
  return (
    <>
      <p class="warning" role="alert">
        {t("me.recovery-warning")}
      </p>
      <p class="join-code long" dir="ltr">
        {code}
      </p>
      <Copyable label={t("me.recovery")} text={link} verb={t("invite.copy")} />
      <Button look="primary" icon="download" onPress={() => saveFile(file, "clew-recovery-link.txt")}>
        {t("me.recovery-file")}
      </Button>
    </>
  );
}
