/** The page's addresses. docs/workshop.md lists them, and every later release must know them. */
import { GAMES } from "../site";
import { mustAskWho } from "../store/people";
import { gallery } from "./gallery";
import { embed, playGame } from "./playing";
import { latestRecording } from "./recording";
import type { Context, View } from "./view";

const editing = () => import("../workbench/views");

export async function viewAt(address: string, context: Context): Promise<View> {
  const [action, name = "", part] = address.split("/");
  if (action !== "embed" && mustAskWho()) return (await import("./people")).whoView();
  if (action === "play" && GAMES.includes(name)) return playGame(name, part === "pilot", context);
  if (action === "edit" && GAMES.includes(name)) return (await editing()).editGame(name, context);
  if (action === "lesson") return (await import("../lesson/view")).lessonView(name, part, context);
  if (action === "new") return (await editing()).editStarter(name, context);
  if (action === "project") return (await editing()).editSaved(name, context);
  if (action === "share") return (await editing()).editShared(name, context);
  if (action === "recording") return (await editing()).editRecording(latestRecording(), context);
  if (action === "assignment") return (await import("../school/task")).linkedTask(name, context);
  if (action === "task") return (await import("../school/task")).taskView(name, context);
  if (action === "class") return (await import("../school/classroom")).classroom(name, context);
  if (action === "embed") return embed(name, context);
  return gallery(context);
}
