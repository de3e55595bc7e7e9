/** "Download as game": what site/single.py does for the command line, from the same packing list. */
import { toBase64 } from "../../base/files/base64";
import { type Bundle, entryOf } from "../../base/files/bundle";
import type { Bytes } from "../../base/files/bytes";
import { runnerOf } from "../../base/files/imports";
import { isSchoolNote } from "../../base/files/school-notes";
import { bytesOf } from "../../base/files/text";
import { language } from "../../base/language/words";
import { siteBytes, siteJson } from "../../base/site/site";
import { download } from "../../ui/transfer/download";

/** The files go in if all of the patterns are found in the program's text. */
interface Rule {
  patterns: string[];
  files: string[];
}

export async function downloadGame(project: Bundle, onProgress: (share: number) => void) {
  const { name } = project;
  const files = new Map([...project.files].filter(([path]) => !isSchoolNote(path)));
  const entry = entryOf(project);
  const code = language();
  const texts = [...files.values()].filter((data) => !data.includes(0));
  const decode = (data: Bytes) => new TextDecoder().decode(data);
  const implied = [...files].map(([path, data]) => path.endsWith(".py") && runnerOf(decode(data)));
  const text = [...texts.map(decode), ...implied.filter(Boolean)].join("\n");
  const rules = await siteJson<Rule[]>("single/packing.json");
  const fitting = rules.filter(({ patterns }) =>
    patterns.every((pattern) => new RegExp(pattern, "i").test(text)),
  );
  const paths = [...new Set(fitting.flatMap((rule) => rule.files))].sort();
  if (code !== "en") paths.push(`messages/${code}.json`);

  let done = 0;
  const fetched = paths.map(async (path) => {
    const data = await siteBytes(path.split("/").map(encodeURIComponent).join("/"));
    onProgress(++done / paths.length);
    return holder(path, data);
  });
  const json = (value: unknown) => bytesOf(JSON.stringify(value));
  const encoded = Object.fromEntries([...files].map(([path, data]) => [path, toBase64(data)]));
  const program = { settings: {}, keepAs: `file/${name}` };
  const pieces = await Promise.all([
    siteBytes("single/start.html"),
    ...fetched,
    holder(`program.${code}.json`, json({ name, entry, game: null, files: encoded })),
    holder("config.json", json({ language: code, program, offline: false })),
  ]);
  download(`${name}.html`, new Uint8Array(await new Blob(pieces).arrayBuffer()));
}

async function holder(path: string, data: ArrayBuffer | Bytes): Promise<string> {
  const packing = new Blob([data]).stream().pipeThrough(new CompressionStream("gzip"));
  const packed = toBase64(new Uint8Array(await new Response(packing).arrayBuffer()));
  return `<script type="text/plain" data-path="${path}">${packed}</script>\n`;
}
