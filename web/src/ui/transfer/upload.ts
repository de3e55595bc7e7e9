/** Gets files from the user's machine, by the browser's file picker or from a drop. */
import { checkSize } from "../../base/files/bundle";
import { type Incoming, isWanted } from "../../base/files/incoming";
import { carriedAmong, ENVIRONMENT_MARK } from "../../base/files/paths";

export function pick(what: "files" | "folder"): Promise<Incoming> {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.webkitdirectory = what === "folder";
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () =>
      resolve([...(input.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]));
    input.click();
  });
}

/** A class's pile may have any number of files, and keeps the names of its clutter, to list them. */
export async function dropped(transfer: DataTransfer, isPile = false): Promise<Incoming> {
  // A drop's items are gone after the first await.
  const items = [...transfer.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const found: Incoming = [];
  const skip = (path: string) => void (isPile && found.push([path, new File([], path)]));
  const walk = async (entry: FileSystemEntry): Promise<void> => {
    const path = entry.fullPath.slice(1);
    if (!isWanted(path)) return skip(path);
    if (entry.isFile) {
      const file = entry as FileSystemFileEntry;
      found.push([path, await new Promise<File>((...outcomes) => file.file(...outcomes))]);
      return isPile ? undefined : checkSize(path.split("/")[0] ?? path, found.length, 0);
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const children: FileSystemEntry[] = [];
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
      if (!batch.length) break;
      children.push(...batch);
    }
    if (children.some(({ name }) => name === ENVIRONMENT_MARK))
      return skip(`${path}/${ENVIRONMENT_MARK}`);
    const isCarried = carriedAmong(children.map(({ name }) => `${path}/${name}`));
    for (const child of children) {
      const inner = `${path}/${child.name}`;
      await (isCarried(inner) ? skip(inner) : walk(child));
    }
  };
  for (const item of items) {
    if (item instanceof File) found.push([item.name, item]);
    else if (item) await walk(item);
  }
  return found;
}
