/** What the keys do. Nothing is written for the user but indentation. */
import {
  deleteCharBackwardStrict,
  indentLess,
  indentMore,
  insertNewline,
  insertTab,
} from "@codemirror/commands";
import { EditorState, Prec } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import { dedentOnInput, newLine, stepOfTheFile } from "./auto-indent";

const FOR_ALL = [
  // It is left to the page, which runs the program with it.
  keymap.of([{ key: "Mod-Enter", run: () => true }]),
  // Who copies a program types the closing bracket too, and lines later would have two of them.
  EditorState.languageData.of(() => [{ closeBrackets: { brackets: [] } }]),
];

export const pythonKeys = Prec.high([
  FOR_ALL,
  keymap.of([
    { key: "Enter", run: newLine, shift: newLine },
    { key: "Tab", run: indentMore, shift: indentLess },
  ]),
  dedentOnInput,
  stepOfTheFile,
]);

/** In a level's map or a table, each space and tab counts. */
export const textKeys = Prec.high([
  FOR_ALL,
  keymap.of([
    { key: "Enter", run: insertNewline, shift: insertNewline },
    { key: "Backspace", run: deleteCharBackwardStrict, shift: deleteCharBackwardStrict },
    { key: "Tab", run: insertTab, shift: indentLess },
  ]),
]);
