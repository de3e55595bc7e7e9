"""What Quarters itself says, in the reader's language."""

from quarters.core.built import table

LANGUAGES = ("en", "de", "vi", "zh")


class Message:
    """A whole English sentence, which is its key in the catalogues, and the values for its gaps."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def text(self, language: str = "en") -> str:
        catalogue = table(f"messages.{language}") if language != "en" else {}
        return str(catalogue.get(self.template, self.template)).format(**self.values)

    def __str__(self) -> str:
        return self.text()


class InputError(ValueError):
    """A program, file or option that Quarters cannot use."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message
