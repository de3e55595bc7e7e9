"""A lesson's Markdown as the page's HTML."""

import re
from html import escape
from urllib.parse import quote, unquote

from markdown_it.token import Token

from quarters.core.messages import LANGUAGES, InputError, Message
from quarters.course.figures import diagram
from quarters.course.folder import Folder, Place, no_file
from quarters.course.markup import markdown, plain
from quarters.course.programs import Programs
from quarters.course.tasks import task
from quarters.course.translation import Translator

NAME = "[A-Za-z0-9][A-Za-z0-9-]*"

# Each directive's mark, the pattern of what follows its name, and an example of that.
_DIRECTIVES = {
    "excerpt": ("::", r'(("[^"]+"|[^\s"]+)(\s+|$))+', "NAME"),
    "exercise": ("::", f"({NAME}/)?{NAME}", "[LESSON/]NAME"),
    "widget": ("::", NAME, "NAME"),
    "stage": (":::", rf"{NAME}\s+.+", "NAME TITLE"),
    "bug": (":::", rf"{NAME}\s+.+", "NAME TITLE"),
    "example": (":::", rf"{NAME}\s+.+", "NAME TITLE"),
    "variant": (":::", rf"{NAME}\s+.+", "NAME TITLE"),
    "tip": (":::", ".*", "TITLE"),
    "fold": (":::", ".+", "TITLE"),
}


class Text:
    """Renders a lesson's Markdown in one language, and carries out its directives."""

    def __init__(
        self,
        folder: Folder,
        language: str,
        programs: Programs,
        translator: Translator,
        addresses: dict[str, str],
    ) -> None:
        """`addresses` says where the site serves each picture."""
        self._folder, self._programs, self._translator = folder, programs, translator
        self._addresses = addresses
        self._file = f"{language}.md"
        self._language = language if language in LANGUAGES else "en"
        self._open: list[tuple[str, Place]] = []  # what ends each open block, and where it began
        self._sections = 0

        tokens = markdown().parse(folder.text(self._file))
        self.title, self.pitch = self.heading(tokens, self._file)
        body = tokens[6:]
        for index in range(len(body)):
            self._convert(body, index)
        if self._open:
            raise _unpaired(self._open[-1][1])
        self.html: str = markdown().renderer.render(body, markdown().options, {})

    def _convert(self, tokens: list[Token], index: int) -> None:
        token = tokens[index]
        at = Place(name=self._file, line=token.map[0] + 1 if token.map else 1)
        if token.type == "directive":
            token.type, token.content = "html_block", self._directive(token, at)
        elif token.tag == "h1":
            raise self._wrong_title(at)
        elif token.type == "heading_open" and token.tag == "h2":
            token.attrs["id"] = f"section-{self._sections}"
            if self._sections:  # the first says what you learn
                number = Token("text", "", 0, content=f"{self._sections}. ")
                tokens[index + 1].children = [number, *(tokens[index + 1].children or [])]
            self._sections += 1
        elif token.type == "inline":
            children = token.children or []
            if [each.type for each in children] == ["image"] and tokens[index - 1].tag == "p":
                tokens[index - 1].tag = tokens[index + 1].tag = "figure"
                if caption := children[0].attrs.get("title"):
                    html = f"<figcaption>{markdown().renderInline(str(caption))}</figcaption>"
                    children.append(Token("html_inline", "", 0, content=html))
            for child in children:
                if child.type == "image":
                    child.type, child.content = "html_inline", self._picture(child, at)
                elif child.type == "link_open" and not str(child.attrs["href"]).startswith("#"):
                    child.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}

    def _picture(self, image: Token, at: Place) -> str:
        file, alternative = unquote(str(image.attrs["src"])), plain(image)
        if not alternative.strip():
            raise InputError(
                Message(
                    "{name}, line {line}: Describe the picture between the square brackets, for "
                    "those who cannot see it.",
                    **at,
                )
            )
        if file.endswith(".svg"):
            return diagram(file, self._folder.text(file, at), alternative, self._translator)
        if file not in self._addresses:
            raise no_file(file, at)
        return f'<img src="{quote(self._addresses[file])}" alt="{escape(alternative)}">'

    def _directive(self, token: Token, at: Place) -> str:
        kind, rest = token.info, token.content
        if token.markup == ":::" and not kind:
            if not self._open or token.level:
                raise _unpaired(at)
            return self._open.pop()[0]
        mark, pattern, _ = _DIRECTIVES.get(kind, ("", "", ""))
        if token.markup != mark or not re.fullmatch(pattern, rest):
            forms = [f"{mark} {name} {form}" for name, (mark, _, form) in _DIRECTIVES.items()]
            raise InputError(
                Message(
                    "{name}, line {line}: This line must have one of these forms: {forms}",
                    forms=", ".join([form for form in forms if f" {kind} " in form] or forms),
                    **at,
                )
            )
        if kind == "excerpt":
            code = self._programs.excerpt(re.findall(r'"[^"]+"|\S+', rest), at)
            return f'<pre><code class="language-python">{escape(code, False)}</code></pre>\n'
        if kind == "exercise":
            return task(rest, self._folder, self._language, at)
        if kind == "widget":
            return f'<div data-widget="{rest}"></div>\n'
        if token.level:
            raise _unpaired(at)
        start, end = self._block(kind, rest, at)
        self._open.append((end, at))
        return start

    def _block(self, kind: str, rest: str, at: Place) -> tuple[str, str]:
        """What stands before and after its text."""
        if kind == "fold":
            return f"<details>\n<summary>{escape(rest)}</summary>\n", "</details>\n"
        if kind == "tip":
            title = f"<p><strong>{escape(rest)}</strong></p>\n" if rest else ""
            return f'<aside class="tip">\n{title}', "</aside>\n"

        name, title = rest.split(None, 1)
        programs, role = self._programs, "variant" if kind == "variant" else "stage"
        if name in (programs.variants if kind == "variant" else programs.stages):
            raise InputError(
                Message('{name}, line {line}: The name "{taken}" is used twice.', taken=name, **at)
            )
        start = f'<section class="{kind}" data-{role}="{name}">\n<h3>{escape(title)}</h3>\n'
        if kind == "variant":
            return start, f"{programs.add_variant(name, title, at)}</section>\n"
        if kind == "bug":
            summary = Message("Show the cure")
        elif kind == "stage" and programs.has_stages:
            summary = Message("What changed from the stage before")
        else:
            summary = Message("The whole program")
        add = {"stage": programs.add_stage, "bug": programs.add_bug}.get(kind, programs.add_example)
        fold = f"<summary>{escape(summary.text(self._language))}</summary>\n{add(name, title, at)}"
        return start, f"<details>\n{fold}</details>\n</section>\n"

    @staticmethod
    def heading(tokens: list[Token], file: str) -> tuple[str, str]:
        """The title, and the line that says what the lesson is about."""
        if [token.tag for token in tokens[:6]] != ["h1", "", "h1", "p", "", "p"]:
            raise Text._wrong_title(Place(name=file, line=1))
        return plain(tokens[1]), plain(tokens[4])

    @staticmethod
    def _wrong_title(at: Place) -> InputError:
        return InputError(
            Message(
                "{name}, line {line}: A lesson starts with its one title after #, and then one "
                "line that says what it is about. Sections start with ##.",
                **at,
            )
        )


def _unpaired(at: Place) -> InputError:
    return InputError(
        Message(
            "{name}, line {line}: Each block that starts with ::: ends with a line of just :::, "
            "and stands outside lists and quotations.",
            **at,
        )
    )
