/** A teacher's text as Markdown. Raw HTML stays text, and pictures come from the given files alone. */
import { micromark } from "micromark";
import type { Files } from "../../base/files/bundle";
import { dataAddress, kindOf } from "../../base/files/kinds";
import { element } from "./dom";

export function fromMarkdown(text: string, files: Files): HTMLElement {
  const template = element("template");
  template.innerHTML = micromark(text);
  const pictures = [...files].filter(([path]) => kindOf(path) === "picture");
  for (const picture of template.content.querySelectorAll("img")) {
    const address = picture.getAttribute("src");
    const found = pictures.find(([path]) => encodeURI(path) === address);
    if (found) picture.src = dataAddress(...found);
    else picture.replaceWith(`[${picture.alt || address}]`);
  }
  for (const anchor of template.content.querySelectorAll("a")) {
    Object.assign(anchor, { target: "_blank", rel: "noopener noreferrer" });
  }
  return element("div", { class: "task-text markdown" }, template.content);
}
