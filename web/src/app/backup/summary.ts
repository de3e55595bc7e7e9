/** Says what a restored backup did to each project, and lets the user pick between two scores. */

import { type Choice, isTaken, type Merged } from "../../base/backup/merge";
import { type Restored, replaceFile } from "../../base/backup/store";
import type { Bytes } from "../../base/files/bytes";
import { textOf } from "../../base/files/text";
import { language, t } from "../../base/language/words";
import { siteJson } from "../../base/site/site";
import { nameOfPlayed } from "../../base/storage/game-files";
import { actions, openDialog } from "../../ui/elements/dialog";
import { button, element, link, reasonOf } from "../../ui/elements/dom";

const LONGEST_SHOWN = 80;

export async function showSummary({ works, hasNewNotes }: Restored): Promise<void> {
  type Card = { name: string; title: string };
  const games = await siteJson<Card[]>(`lessons.${language()}.json`).catch((): Card[] => []);
  const parts = [...works].flatMap(([id, merged]) => {
    const said = sentencesOn(merged).join(" ");
    if (!said) return [];
    const { record } = merged.work;
    const game = games.find(({ name }) => id === `play/${name}`);
    const played = game?.title ?? nameOfPlayed(id);
    const name = record?.name ?? t("{name}: high scores and saved games", { name: played });
    const canOpen = record ? !record.deleted : !!game;
    const address = record && !record.home ? `project/${id}` : id;
    return element(
      "section",
      {},
      element("h3", {}, canOpen ? link(address, "", name) : name),
      element("p", { class: "said" }, said),
      ...merged.choices.map((choice) => chooser(id, choice, isTaken(merged.outcome))),
    );
  });
  if (hasNewNotes) parts.push(element("p", {}, t("Progress, assignments and marks are restored.")));
  if (!parts.length) parts.push(element("p", {}, t("All that is in this backup is here already.")));
  const list = element("div", { class: "restored" }, ...parts);
  const done = button(t("OK"), () => dialog.close(), "main");
  const dialog = openDialog(t("Restore a backup"), list, actions(done));
  done.focus();
}

function sentencesOn(merged: Merged): string[] {
  const { work, outcome, copy, addedFiles, addedVersions, isUndeleted, otherName } = merged;
  const outcomes = {
    added: t("It is restored."),
    updated: t("It is brought up to date. What was here is in its History."),
    kept: copy
      ? t("Yours stays. The backup's version is added as “{name}”.", { name: copy.record.name })
      : t("Yours stays. The backup's version is in its History."),
    same: addedVersions && t("Versions added to its History: {count}.", { count: addedVersions }),
  };
  const said = [
    isUndeleted && t("It was deleted here, and is back."),
    outcomes[outcome],
    addedFiles.length && t("Added from the backup: {names}.", { names: addedFiles.join(", ") }),
    otherName &&
      (isTaken(outcome)
        ? t("Its name here was “{name}”.", { name: otherName })
        : t("Its name in the backup is “{name}”.", { name: otherName })),
  ].filter((each): each is string => !!each);
  return said.length && work.record?.deleted
    ? [...said, t("It is under “Deleted projects”.")]
    : said;
}

function chooser(id: string, { path, here, there }: Choice, hasBackups: boolean): HTMLElement {
  const complaint = element("div", { class: "err", role: "alert" });
  const side = (caption: string, data: Bytes | undefined, isChosen: boolean) => {
    const radio = element("input", { type: "radio", name: "side" });
    radio.defaultChecked = isChosen;
    radio.addEventListener("change", async () => {
      try {
        await replaceFile(id, path, data);
        for (const each of form.querySelectorAll("input")) each.defaultChecked = each === radio;
        complaint.textContent = "";
        dispatchEvent(new Event("backup"));
      } catch (error) {
        form.reset();
        complaint.textContent = `${reasonOf(error)} ${t("Nothing was changed.")}`;
      }
    });
    return element("label", { class: "tick" }, radio, caption, " ", glimpse(data));
  };
  const form = element(
    "form",
    {},
    element(
      "fieldset",
      {},
      element("legend", {}, t("Which {name} do you want to use?", { name: path })),
      side(t("From this browser"), here, !hasBackups),
      side(t("From the backup"), there, hasBackups),
      complaint,
    ),
  );
  return form;
}

function glimpse(data: Bytes | undefined): HTMLElement {
  if (!data) return element("i", {}, t("No such file"));
  const text = data.length <= LONGEST_SHOWN && !data.includes(0) && textOf(data)?.trim();
  return text
    ? element("code", {}, text)
    : element("i", {}, t("Bytes: {count}", { count: data.length }));
}
