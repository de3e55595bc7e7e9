/** The start of a game that is one HTML file. The site's files are in that file too. */

import { fromBase64 } from "../../base/files/base64";
import { t } from "../../base/language/words";
import { addFontsTo } from "../../base/painter/fonts";
import { PythonPool } from "../../base/python/pool";
import { type Configuration, siteJson, takeFilesFrom } from "../../base/site/site";
import { element, reasonOf } from "../../ui/elements/dom";
import { watchForTrouble } from "../../ui/notices/notices";
import { playOnly } from "../play/views";
import { chooseLanguage, show } from "../shell/shell";

const holders = document.querySelectorAll<HTMLElement>("script[data-path]");
const files = new Map([...holders].map((holder) => [holder.dataset.path, holder]));

async function embedded(address: string): Promise<Response> {
  const holder = files.get(decodeURIComponent(address));
  if (!holder) return new Response(null, { status: 404 });
  const packed = new Blob([fromBase64(holder.textContent ?? "")]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
}

async function main(): Promise<void> {
  addFontsTo(document.fonts);
  takeFilesFrom(embedded);
  watchForTrouble();
  // It is the last in the file, so the rest has arrived if it has.
  const configuration = await siteJson<Configuration>("config.json").catch(() => undefined);
  await chooseLanguage(configuration?.language ?? null, ...navigator.languages).catch(() => {});
  if (!configuration?.program) throw new Error(t("This file is cut off. Ask for it again."));
  const context = { pythons: new PythonPool(), left: new AbortController().signal };
  show(await playOnly(configuration.program, context, true), [], []);
}

main().catch((error) => {
  const complaint = element("p", { role: "alert" }, reasonOf(error));
  show({ tools: [], main: element("main", { class: "failure" }, complaint) }, [], []);
});
