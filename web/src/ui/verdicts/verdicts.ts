/** What the checks found, with a hint and a replay for each that failed. */
import { Check, Play, X } from "lucide";
import type { Verdict } from "../../base/checking/checks";
import type { Bytes } from "../../base/files/bytes";
import { t } from "../../base/language/words";
import type { Exercise } from "../../base/protocol/calls";
import { button, element, icon } from "../elements/dom";

export function mark(passed: boolean): HTMLElement {
  const label = passed ? t("Passed") : t("Failed");
  const attributes = { class: passed ? "mark passed" : "mark", role: "img", "aria-label": label };
  return element("span", attributes, icon(passed ? Check : X));
}

export function verdictList(
  { checks }: Exercise,
  verdicts: Verdict[],
  watch: (recording: Bytes) => unknown,
) {
  const items = verdicts.map(({ passed, detail, recording }, at) =>
    element(
      "li",
      {},
      mark(passed),
      element(
        "div",
        {},
        element("b", {}, checks[at]?.title ?? ""),
        detail ? element("p", { class: "found" }, detail) : "",
        passed ? "" : element("p", {}, checks[at]?.hint ?? ""),
        recording ? button(t("Watch what I tried"), () => watch(recording), "", Play) : "",
      ),
    ),
  );
  return element("ul", { class: "verdicts" }, ...items);
}
