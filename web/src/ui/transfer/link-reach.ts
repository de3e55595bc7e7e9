/** Where a link to this site points, and who can open it. */

import { t } from "../../base/language/words";
import { type Configuration, siteJson } from "../../base/site/site";
import { element } from "../elements/dom";

const THIS_MACHINE = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/;
const THIS_NETWORK =
  /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)\.\d+\.\d+|\[f[cde].*|[^.:]+|.+\.(local|lan|internal|home\.arpa))$/;

export interface Reach {
  /** For an address such as `share/…`. */
  linkTo(address: string): string;
  /** Empty if the whole web can open it. */
  warning: HTMLElement | "";
}

export async function reach(): Promise<Reach> {
  const { room } = await siteJson<Configuration>("config.json").catch(() => ({ room: undefined }));
  const isLocal = THIS_MACHINE.test(location.hostname);
  const base = (isLocal && room) || location.href;
  const text =
    isLocal && !room
      ? t(
          "This link works on this computer only, because Quarters runs on it. Send a file instead.",
        )
      : room || THIS_NETWORK.test(location.hostname)
        ? t("This link works in this network only. For anywhere else, send a file.")
        : "";
  return {
    linkTo: (address) => new URL(`#${address}`, base).href,
    warning: text && element("div", { class: "missing", role: "note" }, element("p", {}, text)),
  };
}
