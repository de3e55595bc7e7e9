/** The editor beside the player, for a starter program or for one of the games. */
import type { Job } from "../run/protocol";
import type { Pythons } from "../run/python";
import arcade from "../starters/arcade_starter.py";
import c4f from "../starters/c4f_starter.py";
import pygame from "../starters/pygame_starter.py";
import simplegui from "../starters/simplegui_starter.py";
import turtle from "../starters/turtle_starter.py";
import { t } from "../words";
import { textFromBase64, textToBase64 } from "./base64";
import { button, element } from "./dom";
import { Editor } from "./editor";
import { games, LIBRARIES } from "./gallery";
import { Player } from "./player";
import { loadDraft, onDraftSaved, saveDraft } from "./storage";
import type { View } from "./view";

const STARTERS: Record<string, string> = { turtle, simplegui, arcade, pygame, c4f };

export function starter(library: string, language: string): Job {
  const files = { "main.py": textToBase64(STARTERS[library] ?? "") };
  return { entry: "main.py", files, settings: { language } };
}

export function workshop(name: string, job: Job, pythons: Pythons, left: AbortSignal): View {
  const original = textFromBase64(job.files[job.entry] ?? "");
  const warning = element("span", { role: "alert", class: "err" });
  const editor = new Editor((text) => {
    const isSaved = saveDraft(name, text);
    warning.textContent = isSaved ? "" : t("This browser cannot save your edits. Keep a copy.");
  });
  editor.open(loadDraft(name) ?? original);
  onDraftSaved(name, (text) => editor.open(text), left);
  left.addEventListener("abort", () => editor.close());

  const chooser = element(
    "select",
    { "aria-label": t("Open") },
    ...[...games()].map(([value, { title }]) => element("option", { value }, title)),
    ...LIBRARIES.map((value) => element("option", { value }, value)),
  );
  chooser.value = name;
  chooser.addEventListener("change", () => {
    location.hash = `edit/${chooser.value}`;
  });
  const reset = button(t("Reset"), () => {
    if (confirm(t("Replace your version with the original?"))) editor.replace(original);
  });
  const player = new Player(pythons, async () => ({
    ...job,
    files: { ...job.files, [job.entry]: textToBase64(editor.text) },
  }));
  return { tools: [chooser, reset, warning], panes: [editor.root], player };
}
