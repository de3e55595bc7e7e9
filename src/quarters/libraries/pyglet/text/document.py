"""A text with one style for all of it."""

from typing import Any

STYLE_INDETERMINATE = "indeterminate"


class AbstractDocument:
    def __init__(self, text: str = "") -> None:
        self.text = text
        self.styles: dict[str, Any] = {}

    def set_style(self, start: int, end: int, attributes: dict[str, Any]) -> None:
        self.styles.update(attributes)

    set_paragraph_style = set_style

    def get_style(self, attribute: str, position: int = 0) -> Any:
        return self.styles.get(attribute)

    def insert_text(self, start: int, text: str, attributes: object = None) -> None:
        self.text = self.text[:start] + text + self.text[start:]

    def delete_text(self, start: int, end: int) -> None:
        self.text = self.text[:start] + self.text[end:]


UnformattedDocument = FormattedDocument = AbstractDocument
