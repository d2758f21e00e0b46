"""What every reader is given, and the gathering of spans that a file states by offset."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from rulechunk.documents import Document, Note, Span, in_order
from rulechunk.errors import InputError
from rulechunk.files import MAX_BYTES

MAX_DEPTH = 500
"""How deep elements and brackets may nest."""

MAX_COVER = 20
"""How many times over a long text's spans may cover it."""

_WORD = re.compile(r"\S(?:.*\S)?", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Source:
    """A file being read, with the user's options. Its blocks of text can be taken once."""

    name: str
    blocks: Iterable[str] = ()
    column: int | None = None
    encoding: str | None = None
    labelled: bool = True
    strict: bool = False
    standoff: "Source | None" = None

    @property
    def id(self) -> str:
        """The id of a document that is the whole file."""
        return Path(self.name).name

    def part_id(self, number: int) -> str:
        """The id of the file's first, second or later document."""
        return self.id if number == 1 else f"{self.id}#{number}"

    def error(self, line: int | None, cause: str) -> InputError:
        return InputError(self.name, line, cause)

    def note(self, kind: str, line: int | None, detail: str) -> Note:
        return Note(kind, self.name, line, detail)

    def annotations(self, expected: str) -> "Source | None":
        """The file of standoff annotations, if labels are wanted."""
        if self.labelled and self.standoff is None:
            raise self.error(None, f"no annotations: expected {expected}")
        return self.standoff if self.labelled else None

    def label_column(self, word: int, width: int, line: int | None) -> int:
        """The number of the label column, or one past the last if no labels are wanted."""
        if not self.labelled:
            return width + 1
        if width <= word:
            raise self.error(line, "no labels: there is no column after the words")
        if not word < (self.column or width) <= width:
            known = f"{word + 1} to {width}" if word + 1 < width else width
            raise self.error(line, f"no labels in column {self.column}; choose from {known}")
        return self.column or width

    def lines(self) -> Iterator[tuple[int, str]]:
        """The lines that are not blank, stripped, with their numbers."""
        for first, piece in self.pieces("\n"):
            for number, line in enumerate(stripped_lines(piece), first):
                if line:
                    yield number, line

    def text(self) -> str:
        """All of the text, exactly."""
        return "".join(self._pieces(self.blocks, None))

    def pieces(self, separator: str | None) -> Iterator[tuple[int, str]]:
        """Each piece's first line number and text, in which lines end in `\\n`.

        A piece ends with the pattern `separator`, or with the file.
        """
        line = 1
        for piece in self._pieces(_with_line_feeds(self.blocks), separator):
            yield line, piece
            line += piece.count("\n")

    def _pieces(self, blocks: Iterable[str], separator: str | None) -> Iterator[str]:
        last = re.compile(f".*{separator}", re.DOTALL) if separator else None
        held: list[str] = []
        size = 0
        for block in blocks:
            # A block is cut only once another follows, so a file read whole is one piece.
            if held and last and (match := last.match(held[-1])):
                rest = held.pop()[match.end() :]
                yield "".join([*held, match[0]])
                held, size = [rest], len(rest)
            held.append(block)
            size += len(block)
            if size > MAX_BYTES:
                raise self.error(None, f"over the limit of {MAX_BYTES >> 20} MB; split the file")
        yield "".join(held)


def _with_line_feeds(blocks: Iterable[str]) -> Iterator[str]:
    after_return = False
    for block in blocks:
        text = block.removeprefix("\n") if after_return else block
        after_return = block.endswith("\r")
        yield text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def stripped_lines(text: str) -> list[str]:
    """Lines without the spaces around them, or the marks that joining two files leaves."""
    return list(map(str.strip, text.replace("\n\ufeff", "\n").split("\n")))


def brief(value: object) -> str:
    """A value as a message shows it."""
    shown = repr(value)
    return shown if len(shown) <= 60 else f"{shown[:56]}..."


class SpanCollector:
    """Gathers the spans that a file states for a text, and notes the doubtful ones."""

    def __init__(self, source: Source, text: str) -> None:
        self.source, self.text = source, text
        self.room = MAX_COVER * len(text) + (1 << 20)
        self.spans: list[Span] = []
        self.notes: list[Note] = []

    def add(
        self,
        line: int | None,
        start: int,
        end: int,
        label: str,
        stated: str | None = None,
        confidence: float | None = None,
    ) -> None:
        """Add a span, without any spaces at its edges. `stated` is what the file says it holds."""
        if not 0 <= start <= end <= len(self.text):
            raise self.source.error(
                line, f"span {start}-{end} does not lie in the text of {len(self.text)} characters"
            )
        self.room -= end - start
        if self.room < 0:
            raise self.source.error(line, f"spans cover the text more than {MAX_COVER} times over")
        if stated is not None and not same_words(stated, self.text[start:end]):
            self.note(
                "span that differs from its stated text",
                line,
                f"span {start}-{end} is {brief(self.text[start:end])}, not {brief(stated)}",
            )
        if words := _WORD.search(self.text, start, end):
            self.spans.append(Span(words.start(), words.end(), label, words[0], confidence))
        else:
            self.note("empty span", line, f"the {label} span at {start} holds no text; left out")

    def note(self, kind: str, line: int | None, detail: str) -> None:
        self.notes.append(self.source.note(kind, line, detail))

    def document(self, id: str) -> Document:
        spans = in_order(self.spans)
        return Document(id, self.text, spans, source=self.source.name, notes=tuple(self.notes))


def same_words(one: str, other: str) -> bool:
    """Whether two texts differ in white space at most."""
    return one == other or one.split() == other.split()
