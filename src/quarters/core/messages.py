"""What Quarters itself says, in the reader's language."""

from quarters.core.built import table

LANGUAGES = tuple(table("languages"))  # English first, then one for each catalogue in locale/


def translated(english: str, language: str) -> str:
    """As it is, if the catalogue lacks it."""
    return str(table(f"messages.{language}").get(english, english)) if language != "en" else english


class Message:
    """A whole English sentence, which is its key in the catalogues, and the values for its gaps."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    @classmethod
    def verbatim(cls, text: str) -> "Message":
        """For words that another process has put into the reader's language already."""
        return cls(text.replace("{", "{{").replace("}", "}}"))

    def text(self, language: str = "en") -> str:
        return translated(self.template, language).format(**self.values)

    def __str__(self) -> str:
        return self.text()


class InputError(ValueError):
    """A program, file or option that Quarters cannot use."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
