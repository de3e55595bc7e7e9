/** An entry's example: shown, copied, and played apart from the learner's project. */
import { Play } from "lucide";
import { bytesOf } from "../../base/files/text";
import { t } from "../../base/language/words";
import type { RunSpec } from "../../base/protocol/messages";
import { siteBytes } from "../../base/site/site";
import { colour } from "../../ui/editor/excerpts";
import { copyButton } from "../../ui/elements/copying";
import { openDialog } from "../../ui/elements/dialog";
import { button, element } from "../../ui/elements/dom";
import { Player } from "../../ui/player/player";
import type { Context } from "../navigation/view";
import type { Entry } from "./search";

const FILE = "example.py";

export function example(entry: Entry, run: () => unknown): HTMLElement[] {
  const lines = entry.program.trimEnd().split("\n");
  const rows = lines.map((line, row) => {
    const span = element("span", {}, `${line}\n`);
    if (entry.own.includes(row)) colour(span);
    else span.classList.add("frame");
    return span;
  });
  const code = element("pre", { tabindex: "0" }, ...rows);
  const copier = copyButton(entry.program, () => getSelection()?.selectAllChildren(code));
  const runner = button(t("Run the example"), run, "main", Play);
  const parts = [element("div", { class: "actions" }, runner, copier), code];
  const files = Object.keys(entry.files).join(", ");
  const note = t("In your project, use files of your own in place of: {files}", { files });
  return files ? [...parts, element("p", {}, note)] : parts;
}

export function play(entry: Entry, { pythons, left }: Context): Promise<void> {
  const player = new Player(pythons, { spec: () => specOf(entry) });
  const tools = element("div", { class: "actions" }, ...player.toolbar);
  const dialog = openDialog(entry.calls[0] ?? "", player.root, tools);
  dialog.classList.add("wide", "example");
  dialog.addEventListener("close", () => player.stop());
  left.addEventListener("abort", () => dialog.close());
  return player.start();
}

async function specOf({ program, files }: Entry): Promise<RunSpec> {
  const fetched = Object.entries(files).map(
    async ([name, path]) => [name, new Uint8Array(await siteBytes(path))] as const,
  );
  const all = new Map([[FILE, bytesOf(program)], ...(await Promise.all(fetched))]);
  return { entry: FILE, files: all, settings: {} };
}
