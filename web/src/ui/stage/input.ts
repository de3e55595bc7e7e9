/** Keys and the pointer on the game's canvas. hosts/keyboard.py names the keys. */
import type { Input } from "../../base/protocol/messages";
import type { Screen } from "./screen";

export function listen(screen: Screen, send: (input: Input) => void): void {
  const { canvas } = screen;
  const buttons = new Set<number>();
  let pointer = { x: 0, y: 0 };

  const point = (kind: string, number: number) => send({ type: "event", kind, number, ...pointer });
  const release = (button: number) => buttons.delete(button) && point("mouse up", button);
  const releaseAll = () => {
    send({ type: "blur" });
    for (const button of buttons) release(button);
  };

  // A canvas takes no text, so input methods leave its keys alone.
  canvas.addEventListener("keydown", (event) => {
    const { code, key, shiftKey, ctrlKey, metaKey } = event;
    // Tab, function keys and shortcuts stay the browser's, so that one can always get out.
    if (!(ctrlKey || metaKey || /^(Tab|F\d+)$/.test(key))) event.preventDefault();
    const text = [...key].length === 1 ? key : "";
    send({ type: "press", place: code, sign: key, text, shift: shiftKey });
  });
  canvas.addEventListener("keyup", ({ code, key }) => {
    // While Command is held, macOS reports no other key's release.
    send(key === "Meta" ? { type: "blur" } : { type: "release", place: code, sign: key });
  });
  canvas.addEventListener("blur", releaseAll);

  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus();
    canvas.setPointerCapture(event.pointerId);
    pointer = screen.locate(event);
    buttons.add(event.button + 1);
    point("mouse down", event.button + 1);
  });
  canvas.addEventListener("pointermove", (event) => {
    pointer = screen.locate(event);
    point("mouse move", 0);
  });
  for (const end of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(end, () => buttons.forEach(release));
  }
  canvas.addEventListener("wheel", (event) => point("wheel", -Math.sign(event.deltaY)), {
    passive: true,
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
