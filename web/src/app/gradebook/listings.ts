/** A pupil's Python files, as the checks have read them. */
import type { Files } from "../../base/files/bundle";
import { textOf } from "../../base/files/text";
import { t } from "../../base/language/words";
import type { Decoded } from "../../base/protocol/calls";
import { decodeInPython } from "../../base/python/code-pages";
import type { PythonPool } from "../../base/python/pool";
import type { HandIn } from "../../base/school/records";
import { colour } from "../../ui/editor/excerpts";
import { element } from "../../ui/elements/dom";

const MOST_COLOURED = 100_000;

/** The one that runs comes first. Python reads whatever is not Unicode. */
export async function listings(
  pythons: PythonPool,
  { entry, files }: HandIn["programs"][number],
): Promise<HTMLElement[]> {
  const sources = [...files]
    .filter(([path]) => path === entry || /\.py$/i.test(path))
    .sort(([a], [b]) => Number(b === entry) - Number(a === entry));
  const unread: Files = new Map(sources.filter(([, data]) => textOf(data) === undefined));
  const decoded = unread.size
    ? await decodeInPython(pythons, unread).catch(() => undefined)
    : undefined;
  return sources.flatMap(([path, data]) => {
    const text = textOf(data);
    return [
      element("h3", {}, path),
      ...listing(path, text === undefined ? decoded?.get(path) : { text, guess: null }),
    ];
  });
}

function listing(name: string, decoded: Decoded | undefined): HTMLElement[] {
  if (!decoded) return [element("p", {}, t("This file cannot be shown here."))];
  const { text, guess: encoding } = decoded;
  const code = element("code", {}, text);
  if (text.length < MOST_COLOURED) colour(code);
  const notice =
    encoding && t("{name} is not written in UTF-8, and is read as {encoding}.", { name, encoding });
  return [...(notice ? [element("p", {}, notice)] : []), element("pre", {}, code)];
}
