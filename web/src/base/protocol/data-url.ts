/** A script as a data: address. Escaping no more than must be keeps a large one quick to load. */
export function asAddress(script: string): string {
  return `data:text/javascript,${script.replace(/[%#?\t\r\n]/g, encodeURIComponent)}`;
}
