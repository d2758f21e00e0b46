"""How time and memory grow: each job on an input, and on ten times as much."""

import random
from collections.abc import Callable
from dataclasses import replace
from itertools import cycle, islice

from rulechunk.documents import Document, tokens_of

from benchmarks.session import RULECHUNK, Session
from benchmarks.tables import Table
from benchmarks.timing import Command

_GIGABYTES = 6
_CAPPED = ("sh", "-c", f'ulimit -v {_GIGABYTES << 20} && exec "$@"', "sh", *RULECHUNK.program)


def scale(session: Session) -> Table:
    source, documents = session.unseen
    characters = sum(len(document.text) for document in documents) / len(documents)
    forms = [tokens_of(document).forms for document in documents]
    tokens = sum(map(len, forms)) / len(documents)

    def repeated(count: float) -> list[Document]:
        chosen = islice(cycle(documents), round(count))
        return [replace(document, id=str(number)) for number, document in enumerate(chosen)]

    def tag(text: str) -> Command:
        return [*_CAPPED, "tag", "timex", session.text_file("large.txt", [Document("", text)])]

    def tag_text(size: int) -> Command:
        return tag("\n\n".join(document.text for document in repeated(size / characters)))

    def tag_lines(size: int) -> Command:
        lines = session.corpus_file("large.jsonl", repeated(size / characters))
        return [*_CAPPED, "tag", "timex", lines]

    def tag_sentence(size: int) -> Command:
        words = (word for own in cycle(forms) for word in own if word.isalnum())
        return tag(" ".join(islice(words, size)))

    def learn(corpus: list[Document]) -> Command:
        path = session.corpus_file("large.jsonl", corpus)
        return [*_CAPPED, "learn", path, "-o", session.folder / "large.pl"]

    jobs: dict[str, tuple[Callable[[int], Command], int]] = {
        "Tag a text file of {:,} characters": (tag_text, 10_000_000),
        "Tag {:,} characters of JSON Lines": (tag_lines, 10_000_000),
        "Tag a sentence of {:,} tokens": (tag_sentence, 10_000),
        "Tag a token of {:,} characters": (lambda size: tag("x" * size), 100_000),
        "Learn from {:,} tokens": (lambda size: learn(repeated(size / tokens)), 200_000),
        "Learn {:,} labels": (lambda size: learn(_labelled(documents[:60], size)), 20),
    }
    rows = []
    for job, (command, size) in jobs.items():
        small, large = (
            session.race(f"scale/{job.format(each)}", {"": command(each)}, runs=1)[""]
            for each in (size, 10 * size)
        )
        ratio = f"{large.seconds / small.seconds:.1f}×"
        rows.append(
            {"Job": job.format(size), "Cost": str(small), "Tenfold": str(large), "Time": ratio}
        )
    note = (
        f"Whole commands on {source}, repeated as needed, one run each, "
        f"within {_GIGABYTES} GB of address space."
    )
    return Table("Growth", rows, note)


def _labelled(documents: list[Document], count: int) -> list[Document]:
    """The spans get `count` labels, of which equal texts get the same."""

    def label(text: str) -> str:
        return f"L{random.Random(text).randrange(count)}"

    return [
        replace(d, spans=tuple(replace(span, label=label(span.text)) for span in d.spans))
        for d in documents
    ]
