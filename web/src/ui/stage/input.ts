/** Keys and the pointer on the game's canvas. hosts/keyboard.py names the keys. */
import type { Input } from "../../base/protocol/messages";
import type { Screen } from "./screen";
import type { TextInput } from "./text-input";

const isForInputMethod = ({ isComposing, keyCode, key }: KeyboardEvent) =>
  isComposing || keyCode === 229 || ["Dead", "Process", "Unidentified"].includes(key);

/** Milliseconds, and the program's pixels that a finger may stray meanwhile. */
const LONG_TOUCH = 500;
const STILL = 8;

export function listen(
  screen: Screen,
  text: TextInput,
  send: (input: Input) => void,
  hasRightClick: () => boolean,
): void {
  const { canvas } = screen;
  const buttons = new Set<number>();
  let pointer = { x: 0, y: 0 };

  const point = (kind: string, number: number) => send({ type: "event", kind, number, ...pointer });
  const release = (button: number) => buttons.delete(button) && point("mouse up", button);

  // A canvas takes no text, so input methods leave its keys alone.
  for (const target of [canvas as HTMLElement, text.area]) {
    target.addEventListener("keydown", (event) => {
      const { code, key, shiftKey, ctrlKey, metaKey } = event;
      if (target === text.area && isForInputMethod(event)) return;
      // Function keys and shortcuts stay the browser's. So does Tab unless the program has a
      // further widget to go to, so that one can always get out.
      const isShortcut = (ctrlKey || metaKey) && !event.getModifierState("AltGraph");
      const isOurs = key === "Tab" ? text.typing.tabs[shiftKey ? 0 : 1] : !/^F\d+$/.test(key);
      if (isOurs && !isShortcut) event.preventDefault();
      const typed = [...key].length === 1 ? key : "";
      send({ type: "press", place: code, sign: key, text: typed, shift: shiftKey });
    });
    target.addEventListener("keyup", ({ code, key }) => {
      // While Command is held, macOS reports no other key's release.
      send(key === "Meta" ? { type: "blur" } : { type: "release", place: code, sign: key });
    });
    target.addEventListener("blur", ({ relatedTarget }) => {
      if (text.holds(relatedTarget)) return;
      send({ type: "blur" });
      for (const button of buttons) release(button);
    });
  }

  // A finger's press waits until it is clear whether it is a long one, which is the right button's.
  let undecided: number | undefined;
  const press = (button: number) => {
    clearTimeout(undecided);
    undecided = undefined;
    buttons.add(button);
    point("mouse down", button);
  };
  canvas.addEventListener("pointerdown", (event) => {
    canvas.focus();
    canvas.setPointerCapture(event.pointerId);
    if (undecided) press(1);
    pointer = screen.locate(event);
    if (event.pointerType === "touch" && hasRightClick()) {
      undecided = window.setTimeout(press, LONG_TOUCH, 3);
    } else press(event.button + 1);
  });
  canvas.addEventListener("pointermove", (event) => {
    const { x, y } = screen.locate(event);
    if (undecided && Math.hypot(x - pointer.x, y - pointer.y) < STILL) return;
    if (undecided) press(1);
    pointer = { x, y };
    point("mouse move", 0);
  });
  for (const end of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(end, () => {
      if (undecided) press(1);
      buttons.forEach(release);
    });
  }
  canvas.addEventListener("wheel", (event) => point("wheel", -Math.sign(event.deltaY)), {
    passive: true,
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}
