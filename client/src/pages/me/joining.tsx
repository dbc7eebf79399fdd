// Asking a browser whether it is to join the player whose code it was given. Nothing joins without a yes.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/words";
import { api, type Refusal } from "../../net/api";
import { store } from "../../net/storage";
import { Button, LinkButton } from "../../ui/controls/button";
import { JoinCodeEntry } from "../../ui/controls/join-code-entry";
import { Narrow } from "../../ui/frame";
import { DeviceName } from "./devices";
import { type Device, TABLE } from "./me";

const DEVICES_SHOWN = 3;
const ONWARD = TABLE || "./";

interface Preview {
  yours: boolean;
  recovery: boolean;
  devices: Device[];
}

export function Joining({ code: first }: { code: string }) {
  const [code, setCode] = useState(first);
  const [preview, setPreview] = useState<Preview | null>(null);
  const [refusal, setRefusal] = useState("");
  const lookUp = async (typed: string) => {
    setCode(typed);
    await api<Preview>("me/preview", { code: typed }).then(setPreview, (error: Refusal) =>
      setRefusal(error.message),
    );
  };
  useEffect(() => void lookUp(first), []);
  return (
    <Narrow>
      {preview?.yours ? (
        <>
          <p role="status">{t("me.already-joined")}</p>
          <LinkButton look="primary" href={ONWARD}>
            {t("device.continue")}
          </LinkButton>
        </>
      ) : preview ? (
        <Question code={code} preview={preview} />
      ) : refusal ? (
        <>
          <p class="warning" role="alert">
            {refusal}
          </p>
          <JoinCodeEntry initial={code} onCode={lookUp} />
          <Cancel />
        </>
      ) : (
        <p>{t("me.checking")}</p>
      )}
    </Narrow>
  );
}

const Cancel = () => <LinkButton href={ONWARD}>{t("ui.cancel")}</LinkButton>;

function Question({ code, preview }: { code: string; preview: Preview }) {
  const join = async () => {
    await api("me/join", { code });
    if (preview.recovery) store("nudged-to-save", true);
    location.replace(ONWARD);
  };
  return (
    <>
      <h2>{t("me.join-title")}</h2>
      {preview.devices.length > 0 && <p>{t("me.join-whose")}</p>}
      <ul class="bare-list devices">
        {preview.devices.slice(0, DEVICES_SHOWN).map((device) => (
          <li key={device.id}>
            <DeviceName device={device} />
          </li>
        ))}
      </ul>
      <p>{t("me.join-what")}</p>
      <p class="warning">{t("me.join-warning")}</p>
      <div class="row even">
        <Cancel />
        <Button look="primary" onPress={join}>
          {t("me.join")}
        </Button>
      </div>
    </>
  );
}
