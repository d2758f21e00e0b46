"""Penn Treebank brackets: a file is a document, a tree a sentence, and each phrase a span."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rulechunk.corpora.source import MAX_DEPTH, Source, brief
from rulechunk.documents import Document, join_tokens
from rulechunk.schemes import Chunk, chunks_to_spans

_ITEM = re.compile(r"[()]|[^\s()]+")
_FUNCTION_TAGS = re.compile(r"(?<=.)[-=|].*")
_ROOTS = ("", "ROOT", "TOP")
_EMPTY_ELEMENT = "-NONE-"
_BRACKETS = {"-LRB-": "(", "-RRB-": ")", "-LCB-": "{", "-RCB-": "}", "-LSB-": "[", "-RSB-": "]"}


@dataclass(slots=True)
class _Node:
    line: int
    first: int
    label: str = ""
    word: str | None = None
    has_children: bool = False


def read(source: Source) -> Iterator[Document]:
    forms: list[str] = []
    pos: list[str] = []
    sentence_ends: list[int] = []
    chunks: list[Chunk] = []
    opened: list[_Node] = []
    for line, item in _items(source):
        node = opened[-1] if opened else None
        if item == "(" and (node is None or node.word is None):
            if len(opened) >= MAX_DEPTH:
                raise source.error(line, f"brackets nest deeper than the limit of {MAX_DEPTH}")
            if node:
                node.has_children = True
            opened.append(_Node(line, len(forms)))
        elif node is None:
            raise source.error(line, f"{brief(item)} lies outside any tree")
        elif item == ")":
            opened.pop()
            label = _FUNCTION_TAGS.sub("", node.label)
            if node.word is not None and node.label != _EMPTY_ELEMENT:
                forms.append(_unescaped(node.word))
                pos.append(node.label)
            elif node.word is None and not node.has_children and node.label:
                raise source.error(line, f"({node.label}) needs both a tag and a word")
            elif len(forms) > node.first and label not in _ROOTS:
                chunks.append((node.first, len(forms), label))
            if not opened and len(forms) > node.first:
                sentence_ends.append(len(forms))
        elif node.has_children or node.word is not None:
            raise source.error(line, f"expected (TAG word), found a stray {brief(item)}")
        elif node.label:
            node.word = item
        else:
            node.label = item
    if opened:
        raise source.error(opened[0].line, "the tree that begins here is not closed")
    if forms:
        text, tokens = join_tokens(forms, sentence_ends, {"pos": pos})
        # Phrases close from the inside out, so reversing puts the outer of two equal ones first.
        ordered = sorted(dict.fromkeys(reversed(chunks)), key=lambda chunk: (chunk[0], -chunk[1]))
        spans = chunks_to_spans(text, tokens, ordered) if source.labelled else ()
        yield Document(source.id, text, spans, tokens, source=source.name)


def _items(source: Source) -> Iterator[tuple[int, str]]:
    for number, line in source.lines():
        if not line.startswith(("*x*", "#")):
            for item in _ITEM.findall(line):
                yield number, item


def _unescaped(word: str) -> str:
    return _BRACKETS.get(word) or word.replace("\\/", "/").replace("\\*", "*")
