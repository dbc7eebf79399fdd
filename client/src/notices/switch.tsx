// The switch for notices on this device, or the reason why it can have none.

import { useEffect } from "preact/hooks";
import { t } from "../i18n/words";
import { useOnceAtATime } from "../ui/controls/button";
import { Toggle } from "../ui/controls/fields";
import { attempt } from "../ui/toast";
import { loadNotices, notices, obstacle, turnOff, turnOn } from "./subscription";

export function NoticesSwitch() {
  const [run] = useOnceAtATime();
  useEffect(() => void attempt(loadNotices), []);
  if (!notices.value) return null;
  const { key, on } = notices.value;
  const why = obstacle(key);
  return (
    <>
      <p>{t("notice.what")}</p>
      {why ? (
        <p class="note">{t(`notice.${why}`)}</p>
      ) : (
        <Toggle
          label={t("notice.switch")}
          value={on}
          onChange={(wanted) => run(() => (wanted ? turnOn(key as string) : turnOff()))}
        />
      )}
    </>
  );
}
