/** A project in the fragment of a link, which a browser sends to no server. */

import { type Archive, pack, tooNew, unpack } from "../files/archive";
import { fromBase64, toBase64 } from "../files/base64";
import { isSame, sizeOf } from "../files/bundle";
import { endingOf } from "../files/paths";
import { t } from "../language/words";
import { GAMES, gameBundle } from "./site";

const VERSION = 1;
/** Browsers take more, but Safari not much more. */
export const LONGEST_LINK = 60_000;
const HOPELESS_BYTES = 10_000_000;

/** Undefined if it is too large. A game's own pictures and sounds are named, and not sent. */
export async function toFragment({
  name,
  entry,
  game,
  files,
  notes,
}: Archive): Promise<string | undefined> {
  if (sizeOf(files) > HOPELESS_BYTES) return undefined;
  const own = game && GAMES.includes(game) ? (await gameBundle(game)).files : undefined;
  const borrowed = [...files.keys()].filter(
    (path) => ["png", "wav"].includes(endingOf(path)) && isSame(files.get(path), own?.get(path)),
  );
  const sent = new Map([...files].filter(([path]) => !borrowed.includes(path)));
  const encoded = toBase64(await pack({ name, entry, game, borrowed, files: sent, notes }));
  const fragment = encoded.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return fragment.length > LONGEST_LINK ? undefined : `${VERSION}.${fragment}`;
}

export async function fromFragment(fragment: string): Promise<Archive> {
  const [version, encoded = ""] = fragment.split(".");
  if (Number(version) > VERSION) throw tooNew(t("This link"));
  const decode = async () =>
    unpack(t("This link"), fromBase64(encoded.replaceAll("-", "+").replaceAll("_", "/")));
  const { borrowed, ...bundle } = await decode().catch((cause) => {
    throw new Error(t("This link is damaged or cut off. Ask for it again."), { cause });
  });
  if (borrowed?.length && bundle.game && GAMES.includes(bundle.game)) {
    for (const [path, data] of (await gameBundle(bundle.game)).files) {
      if (borrowed.includes(path)) bundle.files.set(path, data);
    }
  }
  return bundle;
}
