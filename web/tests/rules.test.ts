/** The rules that Python has too. tests/rule-tables/test_rules.py explains the cases. */
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { expect, test } from "vitest";
import programs from "../../tests/rule-tables/best-program.json";
import imports from "../../tests/rule-tables/imports.json";
import runners from "../../tests/rule-tables/runners.json";
import zips from "../../tests/rule-tables/zips.json";
import { unpack } from "../src/base/files/archive";
import { importsOf, runnerOf } from "../src/base/files/imports";
import { bytesOf } from "../src/base/files/text";
import { bestOf } from "../src/base/school/rows";

test.each(imports)("the imports of $source", ({ source, imports }) => {
  const dotted = importsOf(source).map(({ origin, name }) =>
    origin ? `${origin.replace(/([^.])$/, "$1.")}${name}` : name,
  );
  expect(dotted).toEqual(imports);
});

test.each(runners)("whose command a program is written for: $case", ({ source, runner }) => {
  expect(runnerOf(source) ?? "").toBe(runner);
});

test.each(programs)("which program counts: $case", ({ points, results, best }) => {
  expect(bestOf(points, results)).toBe(best);
});

function rawName(name: string): Uint8Array | undefined {
  const digits = name.match(/^hex:(.*)/)?.[1]?.match(/../g);
  return digits ? Uint8Array.from(digits, (pair) => Number.parseInt(pair, 16)) : undefined;
}

/** Version 1, the checksum of the raw name, and the name. A gzip stream ends in that checksum. */
async function unicodeField(raw: Uint8Array, name: string): Promise<Map<number, Uint8Array>> {
  const stream = new Blob([raw.slice()]).stream().pipeThrough(new CompressionStream("gzip"));
  const checksum = new Uint8Array(await new Response(stream).arrayBuffer()).slice(-8, -4);
  return new Map([[0x7075, Uint8Array.of(1, ...checksum, ...bytesOf(name))]]);
}

test.each(zips)("$case", async ({ entries, unicode, files, entry, refusal }) => {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [name, text] of Object.entries<string | undefined>(entries)) {
    const raw = rawName(name);
    await writer.add(name, text ? new Uint8ArrayReader(bytesOf(text)) : undefined, {
      useUnicodeFileNames: !raw,
      encodeText: (given) => (given ? (raw ?? bytesOf(name)) : undefined),
      extraField: raw && unicode ? await unicodeField(raw, unicode) : undefined,
    });
  }
  const opening = unpack("upload.zip", await writer.close());
  if (refusal) return expect(opening).rejects.toThrow(refusal);
  const project = await opening;
  expect([[...project.files.keys()].sort(), project.entry]).toEqual([files, entry]);
});
