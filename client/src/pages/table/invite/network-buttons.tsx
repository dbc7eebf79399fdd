// For someone at the machine: letting phones on the home network in, and opening a public link.

import { t } from "../../../i18n/words";
import { Button } from "../../../ui/controls/button";
import { closeAllDialogs, confirmFirst, openDialog } from "../../../ui/dialog";
import { askNetwork, network } from "./addresses";

export function NetworkButtons() {
  if (!network.value?.at_this_machine) return null;
  const { links, tunnel } = network.value;
  return (
    <>
      {links.length === 0 && !network.value.public && (
        <Button onPress={() => askNetwork("network", {})}>{t("invite.let-phones-in")}</Button>
      )}
      {tunnel === "lost" && (
        <p class="warning" role="alert">
          {t("tunnel.lost")}
        </p>
      )}
      {tunnel === "opening" ? (
        <p role="status">{t("tunnel.opening")}</p>
      ) : (
        <Button look="quiet" onPress={tunnel === "open" ? offerToClose : offerToOpen}>
          {t(tunnel === "open" ? "tunnel.close" : "tunnel.offer")}
        </Button>
      )}
    </>
  );
}

const share = (open: boolean) => askNetwork("network/share", { open });

const offerToClose = () => confirmFirst(t("tunnel.close"), t("tunnel.close-warning"), () => share(false));

const offerToOpen = () =>
  openDialog(t("tunnel.offer"), () => (
    <>
      <p>{t("tunnel.anyone")}</p>
      <p class="note">{t("tunnel.terms")}</p>
      <Button look="primary" onPress={() => share(true).then(closeAllDialogs)}>
        {t("tunnel.open")}
      </Button>
    </>
  ));
