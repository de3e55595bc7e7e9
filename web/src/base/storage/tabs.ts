/** Tells the site's other tabs which project has changed. */

const channel = new BroadcastChannel("quarters");
const here = new EventTarget();

export function announce(id: string): void {
  channel.postMessage(id);
}

/** A game that is closing may still save, after this tab has opened its project anew. */
export function announceHere(id: string, sender: object): void {
  here.dispatchEvent(new CustomEvent("message", { detail: { id, sender } }));
}

export function onAnnouncement(
  listener: (id: string, sender?: object) => void,
  signal: AbortSignal,
): void {
  channel.addEventListener("message", ({ data }) => listener(data), { signal });
  const hear = (event: Event) => {
    const { id, sender } = (event as CustomEvent).detail;
    listener(id, sender);
  };
  here.addEventListener("message", hear, { signal });
}
