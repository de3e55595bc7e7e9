/**
 * Gives the keys back to a running game once the mouse or a finger has used a control. Who came to
 * the control by keyboard, or was typing somewhere else, stays where they are.
 */

const RUNNING_GAME = ".player:is([data-state=running], [data-state=starting]) .screen > canvas";
const CONTROL = "button, summary, select, input:is([type=checkbox], [type=radio], [type=number])";
/** A click only opens these, and their change ends the use. */
const OPENED_BY_CLICK = "select, [type=number]";
const TAKES_TEXT = "input:not([type=checkbox], [type=radio], [type=range]), [contenteditable]";

let pressed: Element | null = null;
let wasPlaying = false;

/** What happens in a dialog belongs to the control that has opened it. */
function outsideDialogs({ target }: Event): Element | undefined {
  return target instanceof Element && !target.closest("dialog") ? target : undefined;
}

function notePress(event: Event): void {
  const target = outsideDialogs(event);
  if (target) pressed = target.closest(CONTROL);
}

function noteFocus(event: Event): void {
  const target = outsideDialogs(event);
  if (target?.closest(".player")) wasPlaying = true;
  else if (target?.matches(TAKES_TEXT)) wasPlaying = false;
}

/** An action that has moved the focus on purpose is not overruled. */
function focusGame(): HTMLElement | null {
  const isUnclaimed = [pressed, document.body].includes(document.activeElement);
  const isDue = pressed && isUnclaimed && (wasPlaying || pressed.closest(".player"));
  if (!isDue || document.querySelector("dialog[open]")) return null;
  const game = document.querySelector<HTMLElement>(RUNNING_GAME);
  game?.focus({ preventScroll: true });
  pressed = null;
  return game;
}

function afterUse({ type }: Event): void {
  if (type !== "click" || !pressed?.matches(OPENED_BY_CLICK)) setTimeout(focusGame);
}

/** A list that closes without a change tells nobody, so its next key is passed on. */
function passKey(event: KeyboardEvent): void {
  const target = outsideDialogs(event);
  if (!target) return;
  const isForGame = target.matches("select") && !["Tab", "Shift"].includes(event.key);
  const game = isForGame ? focusGame() : null;
  pressed = null;
  const copy = game && new KeyboardEvent("keydown", event);
  if (copy && !game.dispatchEvent(copy)) event.preventDefault();
}

export function returnKeysToGames(): void {
  addEventListener("pointerdown", notePress, true);
  addEventListener("focusin", noteFocus, true);
  addEventListener("keydown", passKey, true);
  for (const end of ["click", "change", "close"]) addEventListener(end, afterUse, true);
}
