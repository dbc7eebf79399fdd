// The page of a player: their devices, their recovery link and their data. With a code, it asks whether to join.

import "./me.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/words";
import { NoticesSwitch } from "../../notices/switch";
import { Button, LinkButton } from "../../ui/controls/button";
import { JoinCodeEntry } from "../../ui/controls/join-code-entry";
import { Frame } from "../../ui/frame";
import { useTitle } from "../../ui/hooks";
import { attempt } from "../../ui/toast";
import { DeleteData } from "./delete-data";
import { Devices } from "./devices";
import { Joining } from "./joining";
import { CAME_TO_SAVE, me, refresh, TABLE } from "./me";
import { Recovery } from "./recovery";

const offered = signal("");
const failed = signal(false);

/** Takes a code out of the address, so that it is not passed on with it. */
function takeCode(): void {
  if (!location.hash) return;
  offered.value = location.hash.slice(1);
  history.replaceState(null, "", location.pathname + location.search);
}

function offer(code: string): void {
  offered.value = code;
}

async function load(): Promise<void> {
  await attempt(refresh);
  failed.value = !me.value;
}

export function MePage() {
  useTitle(t("device.title"));
  useEffect(() => {
    takeCode();
    addEventListener("hashchange", takeCode);
    load();
  }, []);
  if (offered.value) {
    return (
      <Frame title={t("device.title")}>
        <Joining key={offered.value} code={offered.value} />
      </Frame>
    );
  }
  return (
    <Frame title={t("device.title")}>
      <main class="me page-column stack" tabIndex={-1}>
        {TABLE && (
          <LinkButton icon="back" href={TABLE}>
            {t("me.back-to-table")}
          </LinkButton>
        )}
        {failed.value && <Button onPress={load}>{t("me.try-again")}</Button>}
        {me.value && (
          <>
            {CAME_TO_SAVE && <Recovery me={me.value} />}
            <Devices me={me.value} />
            <section class="panel stack">
              <h2>{t("notice.title")}</h2>
              <NoticesSwitch />
            </section>
            <section class="panel stack">
              <h2>{t("me.have-code")}</h2>
              <JoinCodeEntry onCode={offer} />
            </section>
            {!CAME_TO_SAVE && <Recovery me={me.value} />}
            <DeleteData />
          </>
        )}
      </main>
    </Frame>
  );
}
