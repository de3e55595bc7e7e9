/** The page's Python under Deno, which serves one program. drivers/sandbox/process.py starts it. */
import "./surroundings";
// @ts-expect-error: it comes without types
import glue from "pyodide/pyodide.asm.mjs";
import type { Bytes } from "../files/bytes";
import { Call } from "../protocol/calls";
import type { Receiver } from "../protocol/messages";
import { boot, brokenBy, call } from "../worker/pyodide";
import { receive, send } from "./pipes";

const packets: Bytes[] = [];
const receiver: Receiver = {
  packets,
  isClosing: false,
  breathe: () => undefined,
  wait: () => void packets.push(...receive()),
  takeConfirmed: () => 0,
};

/** A header in JSON, whose `names` are those of the parts that follow it. */
function receiveFiles() {
  const [text, ...parts] = receive();
  const { names, ...header } = JSON.parse(new TextDecoder().decode(text));
  const named = parts.map((part, at): [string, Bytes] => [names[at], part]);
  return { header, files: new Map(named) };
}

async function start(): Promise<void> {
  const { header, files } = receiveFiles();
  const file = (name: string) => files.get(name)?.buffer as ArrayBuffer;
  const snapshot = await boot(
    {
      ...header,
      library: file("library"),
      snapshot: file("snapshot"),
      zips: header.zips.map((name: string) => [name, file(name)]),
    },
    Promise.resolve(glue),
    WebAssembly.compile(file("wasm")),
    { receiver, post: send, suspends: true },
  );
  send('{"type": "ready"}', snapshot ? [snapshot] : []);
}

async function serve(): Promise<void> {
  const { header, files } = receiveFiles();
  await call(Call.ServeGames, { entry: header.entry, files, settings: {} }, {}, new Uint8Array());
}

function broken(error: unknown): void {
  send(JSON.stringify(brokenBy(error)));
}

// A program's stack has a task of its own, so its overflow does not reach the call that serves it.
addEventListener("unhandledrejection", (event) => broken(event.reason));
addEventListener("error", (event) => broken(event.error));
start().then(serve).catch(broken);
