/** A note's value as JSON, with bytes and maps as {"$": kind, "is": content}. */
import { fromBase64, toBase64 } from "../files/base64";
import { hashOf } from "../files/hash";
import { bytesOf } from "../files/text";

export function encoded(value: unknown): string {
  return JSON.stringify(value, (_, each) => {
    if (each instanceof Uint8Array) return { $: "bytes", is: toBase64(each) };
    return each instanceof Map ? { $: "map", is: [...each] } : each;
  });
}

export function decoded(json: string): unknown {
  return JSON.parse(json, (_, each) => {
    if (each?.$ === "bytes") return fromBase64(each.is);
    return each?.$ === "map" ? new Map(each.is) : each;
  });
}

/** Short, and different for different values but by a rare accident. */
export function fingerprint(value: unknown): string {
  return hashOf(bytesOf(encoded(value)));
}
