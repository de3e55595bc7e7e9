/** The editor beside the player, with a starter program for each library. */
import type { Job } from "../run/protocol";
import arcade from "../starters/arcade_starter.py";
import c4f from "../starters/c4f_starter.py";
import pygame from "../starters/pygame_starter.py";
import simplegui from "../starters/simplegui_starter.py";
import turtle from "../starters/turtle_starter.py";
import { t } from "../words";
import { button, element } from "./dom";
import { loadDraft, onDraftSaved, saveDraft } from "./drafts";
import { Editor } from "./editor";
import { Player } from "./player";

const STARTERS: Record<string, string> = { turtle, simplegui, arcade, pygame, c4f };

function base64(text: string): string {
  const bytes = new TextEncoder().encode(text);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function workshop(language: string) {
  const unsaved = new Map<string, string>();
  const warning = element("span", { role: "alert", class: "err" });
  let library = Object.hasOwn(STARTERS, location.hash.slice(1)) ? location.hash.slice(1) : "turtle";

  const editor = new Editor((text) => {
    const isSaved = saveDraft(library, text);
    if (isSaved) unsaved.delete(library);
    else unsaved.set(library, text);
    warning.textContent = isSaved ? "" : t("This browser cannot save your edits. Keep a copy.");
  });
  const starter = () => STARTERS[library] ?? "";
  const open = () => editor.open(unsaved.get(library) ?? loadDraft(library) ?? starter());
  onDraftSaved((name, text) => name === library && editor.open(text));

  const options = Object.keys(STARTERS).map((name) => element("option", {}, name));
  const chooser = element("select", { "aria-label": t("Library") }, ...options);
  chooser.value = library;
  chooser.addEventListener("change", () => {
    library = chooser.value;
    history.replaceState(null, "", `#${library}`);
    open();
  });
  open();

  const job = async (): Promise<Job> => ({
    entry: "main.py",
    files: { "main.py": base64(editor.text) },
    settings: { language },
  });
  const player = new Player(job);
  const reset = button(t("Reset"), () => {
    if (confirm(t("Replace your program with the starter program?"))) editor.replace(starter());
  });
  return { player, tools: [chooser, reset, warning], editor: editor.root };
}
