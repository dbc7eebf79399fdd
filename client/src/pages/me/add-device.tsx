// The dialog that shows a code for another device, until it is used or runs out.

import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/words";
import { api } from "../../net/api";
import { Button } from "../../ui/controls/button";
import { Copyable } from "../../ui/controls/copy";
import { closeDialog, openDialog } from "../../ui/dialog";
import { toast } from "../../ui/toast";
import { useShareable } from "../table/invite/addresses";
import { NetworkButtons } from "../table/invite/network-buttons";
import { me, refresh } from "./me";

const MS_BETWEEN_LOOKS = 2000;
/** The blank squares that a reader needs round a QR code. */
const MARGIN = 3;

interface Issued {
  code: string;
  seconds: number;
}

export async function addDevice(): Promise<void> {
  const issued = await api<Issued>("me/code", {});
  openDialog(t("me.add"), () => <ShownCode {...issued} />);
}

function ShownCode({ code, seconds }: Issued) {
  const { link: page, reachable } = useShareable("me");
  const link = `${page}#${code}`;
  if (useEnded()) {
    const again = () => {
      closeDialog();
      return addDevice();
    };
    return (
      <>
        <p role="alert">{t("me.code-ended")}</p>
        <Button look="primary" onPress={again}>
          {t("me.new-code")}
        </Button>
      </>
    );
  }
  return (
    <>
      <p>{t("me.add-how")}</p>
      {reachable ? <PrivateQrCode link={link} /> : <p class="warning">{t("invite.only-here")}</p>}
      <p class="join-code" dir="ltr">
        {code}
      </p>
      <p class="note">{t("me.add-warning", { minutes: Math.round(seconds / 60) })}</p>
      <NetworkButtons />
      <Copyable label={t("me.add-link")} text={link} verb={t("invite.copy")} />
    </>
  );
}

/** Whether the code has run out. If a device has used it, the dialog closes instead. */
function useEnded(): boolean {
  const [ended, setEnded] = useState(false);
  useEffect(() => {
    const before = me.peek()?.devices.length ?? 0;
    let looking = true;
    const look = async () => {
      const now = await refresh().catch(() => null);
      if (!looking || !now || now.code_waiting) return;
      looking = false;
      if (now.devices.length <= before) return setEnded(true);
      closeDialog();
      toast(t("me.added"));
    };
    const timer = setInterval(() => looking && look(), MS_BETWEEN_LOOKS);
    return () => {
      looking = false;
      clearInterval(timer);
    };
  }, []);
  return ended;
}

/** An image's address would put the link in logs, so the squares are asked for and drawn here. */
function PrivateQrCode({ link }: { link: string }) {
  const [rows, setRows] = useState<number[][]>([]);
  useEffect(() => {
    api<number[][]>("me/qr", { link }).then(setRows, () => setRows([]));
  }, [link]);
  const side = rows.length + 2 * MARGIN;
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="join-qr" viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`} role="img" aria-label={t("me.qr")}>
      <path d={squares.join("")} />
    </svg>
  );
}
