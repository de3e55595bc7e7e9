import { type Archive, pack } from "../../base/files/archive";
import type { Bytes } from "../../base/files/bytes";

const KEEP_FOR = 60_000;

export function download(name: string, data: Bytes): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FOR);
}

export async function downloadZip({ name, entry, game, files, notes }: Archive): Promise<void> {
  download(`${name}.zip`, await pack({ name, entry, game, files, notes }));
}
