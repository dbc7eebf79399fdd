// A player's devices, with the ways to add one and to sign one out.

import { dateAndTime } from "../../i18n/formats";
import { t } from "../../i18n/words";
import { api } from "../../net/api";
import { Button } from "../../ui/controls/button";
import { confirmFirst } from "../../ui/dialog";
import { addDevice } from "./add-device";
import { type Device, type Me, nameOf, refresh } from "./me";

export function Devices({ me }: { me: Me }) {
  const hasWayBack = me.devices.length > 1 || me.recovery !== null;
  return (
    <section class="panel stack">
      <h2>{t("me.devices")}</h2>
      <p>{t("me.devices-what")}</p>
      <ul class="bare-list devices">
        {me.devices.map((device) => (
          <li key={device.id}>
            <DeviceName device={device} />
            {hasWayBack && (
              <Button
                look="quiet"
                label={t("me.sign-out-device", {
                  device: device.this ? t("me.this-device") : nameOf(device),
                })}
                onPress={() => signOut(device, me)}
              >
                {t("me.sign-out")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Button look="primary" icon="plus" onPress={addDevice}>
        {t("me.add")}
      </Button>
    </section>
  );
}

export const DeviceName = ({ device }: { device: Device }) => (
  <div>
    <b>{nameOf(device)}</b>
    <p class="note">{device.this ? t("me.this-device") : t("me.seen", { when: dateAndTime(device.seen) })}</p>
  </div>
);

function signOut(device: Device, me: Me): void {
  const warning = device.this
    ? t("me.sign-out-this", { last: me.devices.length === 1 })
    : t("me.sign-out-other", { device: nameOf(device), recovery: me.recovery !== null });
  confirmFirst(t("me.sign-out"), warning, () => api("me/sign-out", { id: device.id }).finally(refresh));
}
