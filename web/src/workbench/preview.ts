/** A file that the editor cannot show: a picture, a sound, or text in an older encoding. */
import { dataAddress, kindOf } from "../files/kinds";
import { textOf } from "../files/text";
import { button, element } from "../page/dom";
import type { Bytes } from "../run/protocol";
import { t } from "../words";

const MOST_SAMPLES = 3;

export function preview(path: string, data: Bytes | undefined, convert: (text: string) => unknown) {
  const root = element("div", { class: "preview" });
  const say = (text: string) => root.append(element("p", {}, text));
  const kind = kindOf(path);
  if (!data) say(t("This project has no files yet."));
  else if (kind === "other") {
    const offers = conversions(data, convert);
    say(
      offers.length
        ? t("This file is not written in UTF-8. Which of these reads right?")
        : t("This file cannot be shown here."),
    );
    root.append(...offers);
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

/** A guess is often wrong, so the reader sees each and chooses. */
function conversions(data: Bytes, convert: (text: string) => unknown): HTMLElement[] {
  const encodings = {
    gbk: t("Convert from Chinese (GBK)"),
    "windows-1252": t("Convert from Western (Windows-1252)"),
    "windows-1258": t("Convert from Vietnamese (Windows-1258)"),
  };
  return Object.entries(encodings).flatMap(([encoding, caption]) => {
    const text = textOf(data, encoding)?.normalize("NFC");
    if (text === undefined) return [];
    const samples = text.split("\n").filter((line) => /\P{ASCII}/u.test(line));
    const sample = element("pre", {}, samples.slice(0, MOST_SAMPLES).join("\n"));
    return element(
      "div",
      {},
      sample,
      button(caption, () => convert(text)),
    );
  });
}
