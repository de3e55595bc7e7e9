/** A file that the editor cannot show: a picture, a sound, or text in an older encoding. */

import type { Bytes } from "../../base/files/bytes";
import { dataAddress, kindOf } from "../../base/files/kinds";
import { namingUtf8 } from "../../base/files/text";
import { t } from "../../base/language/words";
import { decodeInPython, type Reading, readingsOf } from "../../base/python/code-pages";
import type { PythonPool } from "../../base/python/pool";
import { button, element } from "../../ui/elements/dom";

const MOST_SAMPLES = 3;

type Convert = (text: string) => unknown;

export function preview(
  path: string,
  data: Bytes | undefined,
  convert: Convert,
  pythons: PythonPool,
) {
  const root = element("div", { class: "preview" });
  const say = (text: string) => root.append(element("p", {}, text));
  const kind = kindOf(path);
  if (!data) say(t("This project has no files yet."));
  else if (kind === "other") {
    if (readingsOf(data).length) {
      say(t("This file is not written in UTF-8. Which of these reads right?"));
      root.append(chooser(path, data, convert, pythons));
    } else say(t("This file cannot be shown here."));
  } else {
    const src = dataAddress(path, data);
    const media =
      kind === "picture"
        ? element("img", { src, alt: path })
        : element("audio", { src, controls: "", "aria-label": path });
    media.onerror = () => say(t("This file cannot be shown here."));
    if (media instanceof HTMLImageElement)
      media.onload = () => say(`${media.naturalWidth} × ${media.naturalHeight}`);
    root.append(media);
  }
  return root;
}

/** The guess may be wrong, so the reader sees each reading and chooses. */
function chooser(path: string, data: Bytes, convert: Convert, pythons: PythonPool): HTMLElement {
  const root = element("div", {}, element("p", { role: "status" }, t("Starting Python…")));
  // The buttons wait for the guess, so that none moves away under the pointer.
  const offer = (guess?: string | null) => {
    const readings = readingsOf(data, guess ?? undefined);
    root.replaceChildren(...readings.map((reading) => conversion(reading, convert)));
  };
  decodeInPython(pythons, new Map([[path, data]])).then(
    (files) => offer(files.get(path)?.guess),
    () => offer(), // the reader can choose without Python too
  );
  return root;
}

function conversion({ caption, text }: Reading, convert: Convert): HTMLElement {
  const samples = text.split("\n").filter((line) => /\P{ASCII}/u.test(line));
  return element(
    "div",
    {},
    element("pre", {}, samples.slice(0, MOST_SAMPLES).join("\n")),
    button(caption, () => convert(namingUtf8(text))),
  );
}
