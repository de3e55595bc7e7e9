/**
 * The sandbox's messages, over its standard input and output. drivers/sandbox/pipes.py is the other
 * end, and describes the format.
 */
import type { Bytes } from "../files/bytes";
import { joined } from "../protocol/mailbox";

declare const Deno: {
  stdin: { readSync(into: Uint8Array): number | null };
  stdout: { writeSync(data: Uint8Array): number };
  exit(status: number): never;
};

const { stdin, stdout, exit } = Deno;

function read(length: number): Bytes {
  const data = new Uint8Array(length);
  for (let at = 0; at < length; ) at += stdin.readSync(data.subarray(at)) ?? exit(0);
  return data;
}

/** It blocks until a message is there, and ends the process when no more will come. */
export function receive(): Bytes[] {
  const [count = 0] = new Uint32Array(read(4).buffer);
  return Array.from(new Uint32Array(read(4 * count).buffer), read);
}

export function send(header: string, parts: Uint8Array[] = []): void {
  const all = [new TextEncoder().encode(header), ...parts];
  const lengths = Uint32Array.of(all.length, ...all.map((part) => part.length));
  const data = joined([new Uint8Array(lengths.buffer), ...all]);
  try {
    for (let at = 0; at < data.length; ) at += stdout.writeSync(data.subarray(at));
  } catch {
    exit(1);
  }
}
