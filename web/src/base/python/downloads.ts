/** A program's pictures and sounds from the web, with the limits of hosts/downloads.py. */

import type { Bytes } from "../files/bytes";
import { joined } from "../protocol/mailbox";

const TIMEOUT = 10_000;
const MOST_BYTES = 20_000_000;

/** So that ten pictures do not cost ten time-outs. */
export class Downloads {
  private readonly silentHosts = new Set<string>();

  async get(address: string): Promise<Bytes | null> {
    if (!URL.canParse(address)) return null;
    const url = new URL(address);
    if (!/^https?:$/.test(url.protocol) || this.silentHosts.has(url.host)) return null;
    if (location.protocol === "https:") url.protocol = "https:";
    const signal = AbortSignal.timeout(TIMEOUT);
    try {
      const response = await fetch(url, {
        signal,
        cache: "force-cache",
        credentials: "omit",
        referrerPolicy: "no-referrer",
      });
      return response.ok && response.body ? await readWithinLimit(response.body) : null;
    } catch {
      if (signal.aborted) this.silentHosts.add(url.host);
      return null;
    }
  }
}

async function readWithinLimit(body: ReadableStream<Uint8Array>): Promise<Bytes | null> {
  const reader = body.getReader();
  const pieces: Uint8Array[] = [];
  for (let size = 0; size <= MOST_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) return joined(pieces);
    pieces.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}
