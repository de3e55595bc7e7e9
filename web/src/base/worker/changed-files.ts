/** Notes which files Python changes. An audit hook would too, and slow down every `id()`. */
import type { PyodideAPI } from "pyodide";

const WRITES = 0b11; // O_WRONLY and O_RDWR

/** The result gives the paths since it was last called, as JSON, for hosts/browser/saving.py. */
export function noteTouched({ FS }: PyodideAPI): () => string | undefined {
  const paths = new Set<string>();
  const note = (path: unknown) => typeof path === "string" && paths.add(path);
  const { truncate } = FS;
  Object.assign(FS, {
    trackingDelegate: {
      onOpenFile: (path: unknown, flags: number) => flags & WRITES && note(path),
      onDeletePath: note,
      onMovePath: (...both: string[]) => both.forEach(note),
    },
    truncate(path: string, length: number) {
      truncate(path, length);
      if (typeof path === "string") note(path.startsWith("/") ? path : `${FS.cwd()}/${path}`);
    },
  });
  return () => {
    if (!paths.size) return undefined;
    const listed = JSON.stringify([...paths]);
    paths.clear();
    return listed;
  };
}
