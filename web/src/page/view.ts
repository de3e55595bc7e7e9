import type { Player } from "./player";

/** What the page shows at one address. */
export interface View {
  tools: Node[];
  panes: Node[];
  player?: Player;
}
