/** Tells the site's other tabs which project has changed. */

const channel = new BroadcastChannel("quarters");

export function announce(id: string): void {
  channel.postMessage(id);
}

export function onAnnouncement(listener: (id: string) => void, signal: AbortSignal): void {
  channel.addEventListener("message", ({ data }) => listener(data), { signal });
}
