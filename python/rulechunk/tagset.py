"""The tags that a model works with, and which may follow which."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rulechunk.engine.terms import Source, compound
from rulechunk.schemes import Chunk, chunks_to_tags

_PREFIXES = {"begin": "B", "inside": "I", "last": "L", "single": "U"}
_ROLES = {"BILOU": tuple(_PREFIXES), "IOB2": ("begin", "inside"), None: ("label",)}
_GROUPS = {
    "opens": ("begin", "single"),
    "closes": ("last", "single"),
    "within": tuple(_PREFIXES),
}


class Tag(NamedTuple):
    """`outside`, `begin(Label)` and the like, or a name for a group of them."""

    role: str
    label: str | None = None

    def term(self) -> Source:
        return Source(self.role) if self.label is None else compound(self.role, self.label)


OUTSIDE, EDGE = Tag("outside"), Tag("edge")


@dataclass(frozen=True, slots=True)
class TagSet:
    """Tags are numbered from 0 here, and from 1 in Prolog."""

    tags: tuple[Tag, ...]

    @classmethod
    def of(cls, labels: Iterable[str], scheme: str | None) -> "TagSet":
        """The tags of BILOU or IOB2, or with no scheme the labels themselves."""
        tags = [Tag(role, label) for label in labels for role in _ROLES[scheme]]
        return cls(tuple(tags if scheme is None else [OUTSIDE, *tags]))

    @property
    def scheme(self) -> str | None:
        roles = {tag.role for tag in self.tags}
        return None if "label" in roles else "BILOU" if roles & {"last", "single"} else "IOB2"

    @property
    def labels(self) -> list[str]:
        return sorted({tag.label for tag in self.tags if tag.label is not None})

    def follows(self, before: Tag, after: Tag) -> bool:
        """Whether `after` may come next. Either may be the `EDGE` of the sentence."""
        is_open = before.role in ("begin", "inside")
        if after.role in ("inside", "last"):
            return is_open and before.label == after.label
        return (before, after) != (EDGE, EDGE) and not (
            is_open and Tag("last", before.label) in self.tags
        )

    def heads(self) -> dict[Tag, list[int]]:
        """What a weighted rule can vote for: a tag, or a group whose tags share evidence."""
        heads = {tag: [number] for number, tag in enumerate(self.tags)}
        if self.scheme == "BILOU":
            for label in [*self.labels, None] if len(self.labels) > 1 else self.labels:
                for name, roles in _GROUPS.items():
                    heads[Tag(name, label)] = [
                        number
                        for number, tag in enumerate(self.tags)
                        if tag.role in roles and label in (None, tag.label)
                    ]
        return heads

    def encode(self, size: int, chunks: Iterable[Chunk]) -> list[int]:
        """The number of each token's tag."""
        numbers = {self._name(tag): number for number, tag in enumerate(self.tags)}
        return [numbers[name] for name in chunks_to_tags(size, chunks, self.scheme)]

    def _name(self, tag: Tag) -> str:
        if tag.label is None:
            return "O"
        return f"{_PREFIXES[tag.role]}-{tag.label}" if tag.role in _PREFIXES else tag.label

    def chunks(self, tags: Iterable[int]) -> list[Chunk]:
        """The inverse of `encode`."""
        inside = ((index, tag) for index, tag in enumerate(tags) if self.tags[tag] != OUTSIDE)
        return self.decode([n for index, tag in inside for n in (index, tag + 1, 0)])[0]

    def decode(self, decisions: Sequence[int]) -> tuple[list[Chunk], list[int]]:
        """Chunks, and the least margin in each, from `tag_text/3`'s index, tag, margin triples."""
        meanings = [(False, "")]
        meanings += [(tag.role in ("inside", "last"), tag.label or "") for tag in self.tags]
        chunks: list[Chunk] = []
        margins: list[int] = []
        end = -1
        values = iter(decisions)
        for index, tag, margin in zip(values, values, values, strict=True):
            continues, label = meanings[tag]
            if continues and index == end:
                chunks[-1] = (chunks[-1][0], index + 1, label)
                if margin < margins[-1]:
                    margins[-1] = margin
            else:
                chunks.append((index, index + 1, label))
                margins.append(margin)
            end = index + 1
        return chunks, margins
