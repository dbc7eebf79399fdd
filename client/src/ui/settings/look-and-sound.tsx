// The controls for this browser's look and sound.

import { t } from "../../i18n/words";
import { playSound } from "../../moments/sound";
import { prefer, preferences, type Theme, theme } from "../../themes/preferences";
import { Segments, Toggle } from "../controls/fields";

export function LookAndSound() {
  const chosen = preferences.value;
  const setSound = (sound: boolean) => {
    prefer({ sound });
    playSound("turn"); // Inside the tap, which is the only time that Safari lets sound begin.
  };
  return (
    <>
      <Segments<Theme>
        label={t("look.theme")}
        value={chosen.theme}
        choices={[
          ["night", t("look.night")],
          ["notebook", t("look.notebook")],
        ]}
        onChange={(theme) => prefer({ theme })}
      />
      <Toggle label={t("look.plain")} value={chosen.plain} onChange={(plain) => prefer({ plain })} />
      <Toggle label={t("look.sound")} value={chosen.sound} onChange={setSound} />
      <Toggle label={t("look.music")} value={chosen.music} onChange={(music) => prefer({ music })} />
      {theme.value === "notebook" && <p class="note">{t("look.notebook-is-silent")}</p>}
    </>
  );
}
