/** The site's own files. Paths are relative, so the site works from any folder of a server. */

export async function siteFile(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response;
}

export async function siteBytes(path: string): Promise<ArrayBuffer> {
  return (await siteFile(path)).arrayBuffer();
}

/** For a running program, which may have bundled files and Python packages, and nothing else. */
export async function fileForProgram(path: string): Promise<ArrayBuffer | null> {
  const parts = path.split("/");
  if (!["bundled", "python"].includes(parts[0] ?? "") || parts.includes("..")) return null;
  return siteBytes(parts.map(encodeURIComponent).join("/")).catch(() => null);
}
