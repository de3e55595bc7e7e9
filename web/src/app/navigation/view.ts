import type { Incoming } from "../../base/files/incoming";
import type { PythonPool } from "../../base/python/pool";
import type { Player } from "../../ui/player/player";

/** What the page shows at one address. */
export interface View {
  title?: string;
  /** For the header. */
  tools: Node[];
  main: HTMLElement;
  player?: Player;
  /** Takes dropped files. Without this they open as a new project. */
  receive?: (incoming: Incoming) => Promise<void>;
  /** Elsewhere, a hand-in opens as a project. */
  takesHandIns?: boolean;
  /** Until the answer, dropped files have no owner. */
  asksWho?: boolean;
}

export interface Context {
  pythons: PythonPool;
  /** Fires when the reader goes elsewhere. */
  left: AbortSignal;
}

/** Changes the address without showing the page anew. */
export function setAddress(address: string): void {
  history.replaceState(null, "", `#${address}`);
}

/** Shows that address anew, even if it is the present one. The view before it is left at once. */
export function goTo(address: string): void {
  history.pushState(null, "", `#${address}`);
  dispatchEvent(new Event("hashchange"));
}
