// The field for a device's code or a recovery link.

import { t } from "../../i18n/words";
import { joinCodeIn } from "../../net/join-codes";
import { Entry } from "./fields";

export const JoinCodeEntry = ({
  onCode,
  initial,
}: {
  onCode: (code: string) => unknown;
  initial?: string;
}) => (
  <Entry
    label={t("device.code-or-link")}
    verb={t("device.continue")}
    initial={initial}
    input={{ autocapitalize: "characters", spellcheck: false }}
    onSubmit={(typed) => onCode(joinCodeIn(typed) || typed)}
  />
);
