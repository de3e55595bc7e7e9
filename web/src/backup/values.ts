/** A note's value as JSON, with the kinds that JSON lacks as {"$": kind, "is": content}. */
import { fromBase64, toBase64 } from "../files/base64";

export function encoded(value: unknown): unknown {
  const marked = ($: string, is: unknown) => ({ $, is });
  if (value === undefined) return marked("undefined", null);
  if (typeof value === "number" && !Number.isFinite(value)) return marked("number", String(value));
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(encoded);
  if (value instanceof Uint8Array) return marked("bytes", toBase64(value));
  if (value instanceof ArrayBuffer) return marked("buffer", toBase64(new Uint8Array(value)));
  if (value instanceof Map) return marked("map", encoded([...value]));
  if (value instanceof Set) return marked("set", encoded([...value]));
  if (value instanceof Date) return marked("date", value.getTime());
  if (!isPlain(value)) throw new TypeError(`A backup cannot hold ${value}.`);
  const fields = Object.entries(value).map(([name, each]) => [name, encoded(each)]);
  return "$" in value ? marked("object", fields) : Object.fromEntries(fields);
}

export function decoded(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(decoded);
  if (!isPlain(value)) return value;
  if (!("$" in value)) return Object.fromEntries(decoded(Object.entries(value)) as []);
  const is = decoded(value.is) as never;
  const kinds = new Map<unknown, () => unknown>([
    ["undefined", () => undefined],
    ["number", () => Number(is)],
    ["bytes", () => fromBase64(is)],
    ["buffer", () => fromBase64(is).buffer],
    ["map", () => new Map(is)],
    ["set", () => new Set(is)],
    ["date", () => new Date(is)],
    ["object", () => Object.fromEntries(is)],
  ]);
  const make = kinds.get(value.$);
  if (!make) throw new TypeError(`There is no kind of value named ${value.$}.`);
  return make();
}

export function isPlain(value: unknown): value is Record<string, unknown> {
  return !!value && Object.getPrototypeOf(value) === Object.prototype;
}

/** Short, and different for different values but by a rare accident (FNV-1a). */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(encoded(value));
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return `${text.length}.${hash >>> 0}`;
}
