"""Typing as people do it: key by key, with pauses, and through an input method."""

import re

# Milliseconds. After a pause the editor has shown whatever it shows by itself.
BETWEEN_KEYS = 10
PAUSE = 300

_STATE = """content => {
    const { doc, selection } = content.cmTile.view.state;
    return [doc.toString(), doc.sliceString(0, selection.main.head)];
}"""


class Typist:
    """Types into the editor of a `Learner`. Lines count from 1, and columns from 0."""

    def __init__(self, tab):
        self.tab = tab
        self.page = tab.page
        self._protocol = tab.page.context.new_cdp_session(tab.page)

    def type(self, text):
        self.page.keyboard.type(text, delay=BETWEEN_KEYS)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key, delay=BETWEEN_KEYS)

    def pause(self):
        self.page.wait_for_timeout(PAUSE)

    def before_cursor(self):
        return self.tab.editor.evaluate(_STATE)[1]

    def text_with_cursor(self):
        """The open file, with a | where the cursor is."""
        text, before = self.tab.editor.evaluate(_STATE)
        return f"{before}|{text[len(before) :]}"

    def move_to(self, line, column):
        """By the arrow keys, so no line above may be so long that it wraps."""
        self.tab.editor.focus()
        keys = ["Control+Home", *["ArrowDown"] * (line - 1), *["ArrowRight"] * column]
        for key in keys:
            self.page.keyboard.press(key)

    def paste(self, text):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.press("Control+v")

    def compose(self, *stages):
        """Shows each stage of a word as an input method does, and leaves the word unfinished."""
        for text in stages:
            self._key_for_input_method()
            end = {"selectionStart": len(text), "selectionEnd": len(text)}
            self._protocol.send("Input.imeSetComposition", {"text": text, **end})
            self.page.wait_for_timeout(BETWEEN_KEYS)

    def commit(self, text, code="Space"):
        """Ends the composition with the key `code`, which the input method keeps for itself."""
        self._key_for_input_method(code)
        self._protocol.send("Input.insertText", {"text": text})
        self.page.wait_for_timeout(BETWEEN_KEYS)

    def _key_for_input_method(self, code=""):
        event = {"type": "rawKeyDown", "key": "Process", "code": code, "windowsVirtualKeyCode": 229}
        self._protocol.send("Input.dispatchKeyEvent", event)

    def type_line(self, line):
        """As one who copies it: looks at the indentation that is there, and puts it right."""
        text = line.lstrip(" ")
        wanted = len(line) - len(text)
        while text and (margin := len(self.before_cursor().rpartition("\n")[2])) != wanted:
            self.press("Backspace" if margin > wanted else "Space")
        self.page.keyboard.type(text)

    def type_program(self, source, pause=False):
        """With `pause`, waits before each Enter that follows a word, as suggestions come then."""
        for number, line in enumerate(source.split("\n")):
            if number:
                self.page.keyboard.press("Enter")
            self.type_line(line)
            if pause and re.search(r"[^\W\d]$", line):
                self.pause()
