/** Sends a busy Python a signal now and then. The other side is runtime/limits/page_alarm.py. */
import type { PyodideAPI } from "pyodide";

const RING_EVERY = 50;
/** Python looks for a signal every few microseconds, and reading the clock is slower than that. */
const LOOKS_A_READING = 200;

export function alarmFor(python: PyodideAPI) {
  const module = (python as unknown as { _module: { HEAPU8: Uint8Array } })._module;
  let looks = 0;
  const start = (signal: number) => {
    const cell = new Int32Array(1);
    let due = 0;
    python.setInterruptBuffer(cell);
    // Another thread could write to the cell only with isolation headers, so Python's look does.
    // A look also clears it, so now and then a signal is lost.
    Object.defineProperty(module, "Py_EmscriptenSignalBuffer", {
      get() {
        if (++looks % LOOKS_A_READING === 0 && performance.now() >= due) {
          due = performance.now() + RING_EVERY;
          cell[0] = signal;
        }
        return cell;
      },
    });
  };
  // Python looks after a fixed number of loop passes and calls, however fast the machine is.
  return { start, work: () => looks, memory: () => module.HEAPU8.length };
}
