/** What the page asks of its service worker, and hears back. */

export type Order = { type: "take over" } | { type: "keep"; paths: string[] | "all" };
export type Progress = { done: number; of: number } | { failed: string };
