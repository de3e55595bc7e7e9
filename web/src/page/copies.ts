/** The address of a second copy of a lesson's or an assignment's program. It is its id too. */
import { Project } from "../store/project";
import { setAddress } from "./view";

const MARK = "?copy=";

export function homeOf(address: string): string {
  return address.split(MARK)[0] ?? "";
}

export function copyAddress(address: string, stamp: string): string {
  return homeOf(address) + MARK + stamp;
}

/** Whoever does not have that copy, such as the next pupil in this tab, gets their usual one. */
export async function copyAt(address: string): Promise<Project | undefined> {
  if (!address.includes(MARK)) return undefined;
  const copy = await Project.open(address);
  if (!copy) setAddress(homeOf(address));
  return copy;
}
