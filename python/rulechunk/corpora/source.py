"""What every reader is given, and the ways of making a document that readers share."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from rulechunk.documents import Document, Note, Rows, Span, in_order, join_tokens
from rulechunk.errors import InputError
from rulechunk.files import MAX_BYTES
from rulechunk.schemes import BadTagError, chunks_to_spans, read_labels

MAX_DEPTH = 500
"""How deep elements and brackets may nest."""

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

    def text(self) -> str:
        """All of the text, exactly."""
        return "".join(self._pieces(self.blocks, None))

    def pieces(self, separator: str) -> Iterator[tuple[int, str]]:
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


def column_name(number: int) -> str:
    """The name of a column after the word, which is column 1."""
    return {2: "pos", 3: "chunk"}.get(number, f"column{number}")


def brief(value: object) -> str:
    """A value as a message shows it."""
    shown = repr(value)
    return shown if len(shown) <= 60 else f"{shown[:56]}..."


def token_document(
    source: Source,
    id: str,
    forms: Sequence[str],
    sentence_ends: Sequence[int],
    columns: Mapping[str, Sequence[str]],
    labels: Sequence[str] | None,
    line_of: Callable[[int], int | None],
    rows: Rows | None = None,
) -> Document:
    """A document of tokens with a label each. `line_of` finds a token in the file."""
    text, tokens = join_tokens(forms, sentence_ends, columns)
    if labels is None:
        return Document(id, text, (), tokens, source=source.name, rows=rows)
    try:
        chunks, scheme, ill_formed = read_labels(labels, sentence_ends, source.strict)
    except BadTagError as error:
        raise source.error(
            line_of(error.index),
            f"{brief(error.tag)} is not a tag such as B-NP, I-NP or O, as the other labels are",
        ) from None
    notes = tuple(
        source.note(
            "illegal tag sequence",
            line_of(first),
            f"the chunk {brief(' '.join(labels[first:end]))} is not legal {scheme}",
        )
        for first, end, _ in ill_formed
    )
    spans = chunks_to_spans(text, tokens, chunks)
    return Document(id, text, spans, tokens, scheme is None, source.name, rows, notes)


class SpanCollector:
    """Gathers the spans that a file states for a text, and notes the doubtful ones."""

    def __init__(self, source: Source, text: str) -> None:
        self.source, self.text = source, text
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
