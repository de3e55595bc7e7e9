/**
 * Makes Deno look like a browser's worker, before Pyodide looks at where it is.
 *
 * Deno's permissions are what keeps a program in. This also takes away what needs no permission
 * and yet reaches the disk, the pipes or the graphics card, or would bring that back.
 */
import "./pipes";

const GONE = `Deno process Buffer Worker caches CacheStorage Cache localStorage sessionStorage Storage
  alert confirm prompt navigator Navigator OffscreenCanvas`;
for (const name of GONE.split(/\s+/)) Reflect.deleteProperty(globalThis, name);

// Standard output carries the messages.
for (const name of Object.keys(console)) Reflect.set(console, name, () => {});

Reflect.set(globalThis, "WorkerGlobalScope", globalThis.constructor);
Reflect.set(globalThis, "location", new URL("kit:/"));
