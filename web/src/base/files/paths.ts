/** The names of a project's files. */
import carried from "../../../generated/carried.json";
import { t } from "../language/words";

const LONGEST_NAME = 255;
const NOT_THE_PROGRAMS =
  /(^|\/)(\.[^/]*|__pycache__|__MACOSX|node_modules|venv|Thumbs\.db|Icon\r)(\/|$)/;
/** At the top of a virtual environment, whatever that is named. */
export const ENVIRONMENT_MARK = "pyvenv.cfg";
/** From [carried] in each library.toml. */
const CARRIED: { name: string; mark: string; files: string[] }[] = carried;

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

export function endingOf(path: string): string {
  return path.match(/\.(\w+)$/)?.[1]?.toLowerCase() ?? "";
}

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

/** Hidden files and tools' folders, which the command line leaves out too. */
export function isClutter(path: string): boolean {
  return NOT_THE_PROGRAMS.test(path);
}

/** Tells a library's own files and folders, in the copies of libraries among these paths. */
export function carriedAmong(paths: string[]): (path: string) => boolean {
  const own = CARRIED.flatMap(({ name, mark, files }) =>
    paths
      .filter((path) => `/${path}`.endsWith(`/${name}/${mark}`))
      .flatMap((path) => files.map((file) => `${folderOf(path)}/${file}`)),
  );
  return (path) => own.some((each) => isWithin(path, each));
}

export function withoutClutter(paths: string[]): string[] {
  const isCarried = carriedAmong(paths);
  const environments = paths.filter((path) => path.endsWith(`/${ENVIRONMENT_MARK}`)).map(folderOf);
  return paths.filter(
    (path) =>
      !isClutter(path) &&
      !isCarried(path) &&
      !environments.some((folder) => isWithin(path, folder)),
  );
}

/** The path in its one spelling. It throws for one that leads out of the project. */
export function plainPath(typed: string): string {
  const path = typed.normalize("NFC").replaceAll("\\", "/");
  const parts = path.split("/").filter((part) => part && part !== ".");
  if (/^(\/|[a-z]:)/i.test(path) || parts.includes("..")) {
    throw new Error(t("The path {path} leads out of the project.", { path: typed }));
  }
  return parts.join("/");
}

/** The same, but it also throws for a name that no file can have. */
export function cleanPath(typed: string): string {
  const path = plainPath(typed);
  const isTooLong = (part: string) => new TextEncoder().encode(part).length > LONGEST_NAME;
  if (!path || /\p{Cc}/u.test(path) || path.split("/").some(isTooLong)) {
    throw new Error(t("“{path}” cannot be the name of a file.", { path: typed }));
  }
  return path;
}

/** A name cannot be both a file's and a folder's. */
export function checkPaths(paths: Iterable<string>): void {
  const all = new Set(paths);
  for (const path of all) {
    for (let end = path.indexOf("/"); end > 0; end = path.indexOf("/", end + 1)) {
      if (all.has(path.slice(0, end))) throw taken(path.slice(0, end));
    }
  }
}

export function taken(path: string): Error {
  return new Error(t("There is a file or folder named {path} already.", { path }));
}
