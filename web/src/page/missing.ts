/** What a page that came by plain HTTP cannot do: browsers keep some things for HTTPS. */
import { t } from "../words";
import { element } from "./dom";

export function hasJspi(): boolean {
  return "Suspending" in WebAssembly;
}

export function sharesMemory(): boolean {
  return crossOriginIsolated && "SharedArrayBuffer" in window;
}

/** Undefined if it can. */
export function whyNoPython(): string | undefined {
  if (hasJspi() || sharesMemory()) return undefined;
  return isSecureContext
    ? t("This browser cannot run Python here. Try a recent Chrome or Firefox.")
    : t(
        "This browser runs Python only on a page that comes by HTTPS. You can read and edit here; to run, use a recent Chrome, Edge or Firefox on a computer.",
      );
}

export function plainHttpNote(): HTMLElement | "" {
  if (isSecureContext) return "";
  const always = t(
    "This page came without HTTPS. It does not work offline, and the browser may clear your work when it is short of room, so save a backup.",
  );
  const sentences = [whyNoPython(), always].flatMap((text) => (text ? element("p", {}, text) : []));
  return element("div", { class: "missing", role: "note" }, ...sentences);
}
