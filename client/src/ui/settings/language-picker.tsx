// Choosing a language, with no need to read the present one: a globe, and each language's own name.

import "./language-picker.css";
import { LANGUAGE, languageName, languages, switchLanguage } from "../../i18n/languages";
import { t } from "../../i18n/words";
import { Button } from "../controls/button";
import { openDialog } from "../dialog";

/** With `named`, the button also says which language the page is in. */
export const LanguageButton = ({ named }: { named?: boolean }) => (
  <Button
    look="quiet"
    icon="globe"
    label={t("language.change", { language: languageName(LANGUAGE) })}
    onPress={() => openDialog(t("language.title"), Languages)}
  >
    {named ? languageName(LANGUAGE) : undefined}
  </Button>
);

const Languages = () => (
  <>
    <ul class="languages bare-list">
      {languages().map((code) => (
        <li key={code} lang={code} aria-current={code === LANGUAGE}>
          <Button look={code === LANGUAGE ? "primary" : "quiet"} onPress={() => switchLanguage(code)}>
            {languageName(code)}
          </Button>
        </li>
      ))}
    </ul>
    <p class="note">{t("language.model-written")}</p>
  </>
);
