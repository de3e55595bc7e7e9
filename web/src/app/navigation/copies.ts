import { homeOf } from "../../base/storage/copies";
import { Project } from "../../base/storage/project";
import { setAddress } from "./view";

/** Whoever does not have that copy, such as the next pupil in this tab, gets their usual one. */
export async function copyAt(address: string): Promise<Project | undefined> {
  if (homeOf(address) === address) return undefined;
  const copy = await Project.open(address);
  if (!copy) setAddress(homeOf(address));
  return copy;
}
