/** The page's side of working offline: the service worker, and its updates. */

import { holdBytesUntil } from "../site/site";
import { reloadWhenSaved } from "../storage/page-lifecycle";
import type { Order, Progress } from "./messages";

/** Milliseconds. A first visit goes on without the service worker if that takes longer. */
const PATIENCE = 5000;
const RELOADED = "quarters.reloaded";

/** There is none over plain HTTP, or where the storage is blocked. */
function container(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

export function canWorkOffline(): boolean {
  return !!container();
}

export function isReturnVisit(): boolean {
  return !!container()?.controller;
}

function order(worker: ServiceWorker | null, what: Order, ...ports: MessagePort[]): void {
  worker?.postMessage(what, ports);
}

/** The listener gets a function that moves to the new release, once that is whole. */
export function workOffline(onUpdate: (move: () => void) => void): void {
  const workers = container();
  if (!workers) return;
  const isFirstVisit = !isReturnVisit();
  const controlled = new Promise((resolve) => {
    if (workers.controller) resolve(null);
    else workers.addEventListener("controllerchange", resolve, { once: true });
  });
  const registering = workers.register("sw.js", { updateViaCache: "none" });
  const ready = registering
    .then((registration) => Promise.race([controlled, failureOf(registration)]))
    .then(() => (isFirstVisit ? settleIn(workers) : undefined));
  holdBytesUntil(
    Promise.race([ready.catch(() => {}), new Promise((go) => setTimeout(go, PATIENCE))]),
  );

  registering.then(
    (registration) => {
      const offer = () => {
        if (!registration.waiting || !registration.active) return;
        onUpdate(() => {
          workers.addEventListener("controllerchange", reloadWhenSaved);
          // Another tab may have moved already.
          if (registration.waiting) order(registration.waiting, { type: "take over" });
          else reloadWhenSaved();
        });
      };
      const follow = () => registration.installing?.addEventListener("statechange", offer);
      registration.addEventListener("updatefound", follow);
      follow();
      offer();
      registration.update().catch(() => {});
    },
    () => {},
  );
}

/** As on a server that changes the files, or with no room to keep them. */
function failureOf({ installing }: ServiceWorkerRegistration): Promise<never> {
  return new Promise((_, reject) => {
    installing?.addEventListener("statechange", () => installing.state === "redundant" && reject());
  });
}

/** What a first visit fetched before the service worker was there must be kept as well. */
async function settleIn(workers: ServiceWorkerContainer): Promise<void> {
  const observer = new PerformanceObserver((fetched) => {
    const paths = fetched.getEntries().map(({ name }) => name);
    order(workers.controller, { type: "keep", paths });
  });
  observer.observe({ type: "resource", buffered: true });
  // Without JSPI, Python needs the headers that the service worker adds from the next load on.
  if ("Suspending" in WebAssembly || crossOriginIsolated || self !== top) return;
  if (sessionStorage.getItem(RELOADED)) return;
  sessionStorage.setItem(RELOADED, "yes");
  location.reload();
  await new Promise(() => {});
}

/** Fetches all of the site that is not kept yet. */
export async function keepEverything(onProgress: (share: number) => void): Promise<void> {
  const registration = await container()?.register("sw.js", { updateViaCache: "none" });
  const worker = registration && (await container()?.ready)?.active;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<Progress>) => {
      if ("failed" in data) return reject(new Error(data.failed));
      onProgress(data.done / data.of);
      if (data.done === data.of) resolve(null);
    };
    order(worker ?? null, { type: "keep", paths: "all" }, port2);
  }).finally(() => port1.close());
}
