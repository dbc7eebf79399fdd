// The ways from the riddle or the puzzle back to its day.

import { t } from "../../i18n/words";
import { LinkButton } from "../../ui/controls/button";

/** For the top of the page, at any time. */
export const CloseButton = ({ day }: { day: string }) => (
  <LinkButton look="quiet" icon="close" label={t("daily.back")} href={`daily?day=${day}`} />
);

/** For when the part is over. */
export const BackButton = ({ day }: { day: string }) => (
  <LinkButton look="primary" next href={`daily?day=${day}`}>
    {t("result.continue")}
  </LinkButton>
);
