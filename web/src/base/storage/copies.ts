/** The address of a second copy of a lesson's or an assignment's program. It is its id too. */

const MARK = "?copy=";

export function homeOf(address: string): string {
  return address.split(MARK)[0] ?? "";
}

export function copyAddress(address: string, stamp: string): string {
  return homeOf(address) + MARK + stamp;
}
