/** What a page that came by plain HTTP cannot do: browsers keep some things for HTTPS. */
import { t } from "../../base/language/words";
import { whyNoPython } from "../../base/python/browser-support";
import { element } from "../../ui/elements/dom";

export function plainHttpNote(): HTMLElement | "" {
  if (isSecureContext) return "";
  const always = t(
    "This page came without HTTPS. It does not work offline, and the browser may clear your work when it is short of room, so save a backup.",
  );
  const sentences = [whyNoPython(), always].flatMap((text) => (text ? element("p", {}, text) : []));
  return element("div", { class: "missing", role: "note" }, ...sentences);
}
