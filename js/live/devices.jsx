// The corner's list of the family's devices.
import { backUp } from "../backup/load.js";
import { ask } from "../engine/client.js";
import { transact } from "../household/transact.js";
import { Button, Icon, IconButton } from "../page/controls.jsx";
import { confirm, openDialog } from "../page/dialog.jsx";
import { toastTrouble } from "../page/errors.jsx";
import { language, t } from "../page/words.js";
import { clearDevice } from "../store/clear.js";
import { newKeys } from "./cipher.js";
import { attendFamily, family } from "./family.js";

/** @import { DeviceShown } from "../contract.js" */

export function Devices() {
  const { devices = [], wasRemoved } = family() ?? {};
  return (
    <>
      {wasRemoved && <p class="offer">{t("device-was-removed")}</p>}
      {devices.map(row)}
      {devices.length > 0 && <Button picture="shell/bin" label="clear-device" onClick={leave} />}
    </>
  );
}

/** @param {DeviceShown} device */
function row(device) {
  const { key, label, picture, isHere } = device;
  return (
    <div key={key} class="device" data-test="device">
      <Icon name={picture} />
      <p class="device-name">
        <bdi>{label}</bdi>{" "}
        <span class="small">{isHere ? t("device-here") : lastHeard(device)}</span>
      </p>
      {!isHere && (
        <IconButton picture="shell/bin" label="device-remove" onClick={() => remove(device)} />
      )}
    </div>
  );
}

/** @param {DeviceShown} device */
function lastHeard({ heard }) {
  if (!heard) return t("device-not-heard");
  const when = new Date(heard).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return t("device-heard", { when });
}

/** @param {DeviceShown} device */
async function remove(device) {
  const question = (
    <>
      <b>
        <bdi>{device.label}</bdi> · {lastHeard(device)}
      </b>
      <p>{t("device-remove-question")}</p>
    </>
  );
  if (await confirm(device.picture, "device-remove", question))
    await transact("remove_device", { key: device.key, keys: newKeys() }).catch(toastTrouble);
}

/** The device is cleared once another has all that it had, or a grown-up insists. */
async function leave() {
  const question = (
    <>
      <p>{t("clear-device-question")}</p>
      <Button picture="shell/export" label="erase-backup" onClick={backUp} />
    </>
  );
  if (!(await confirm("shell/bin", "clear-device", question))) return;
  await ask("leave_family", { wanted: true });
  const until = new AbortController();
  attendFamily().listen(({ devices }) => devices.length || clearDevice(), until.signal);
  await openDialog("shell/bin", "clear-device", () => (
    <>
      <p role="status">{t("clear-device-waiting")}</p>
      <Button picture="shell/bin" label="clear-device-now" kind="danger" onClick={clearDevice} />
    </>
  ));
  until.abort();
  await ask("leave_family", { wanted: false });
}
