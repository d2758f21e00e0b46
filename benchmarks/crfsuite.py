"""The CRFsuite baseline, as a whole command to run beside `rulechunk learn` and `tag`.

    python benchmarks/crfsuite.py learn CORPUS... -o MODEL [--only LABEL]... [--label-as LABEL]
    python benchmarks/crfsuite.py tag MODEL FILE... [--format jsonl|conll|timeml]

It shares rulechunk's readers, tokeniser and writers, so a comparison measures the learners and
taggers alone. A corpus with tokens keeps them and its POS column. Raw text is tokenised and has
the classes of the bundled time lexicon instead.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import pairwise

import pycrfsuite
from rulechunk import render, schemes
from rulechunk.corpora import FORMATS, iter_corpus, read_corpus
from rulechunk.documents import Document, Tokens, relabel, tokens_of
from rulechunk.errors import RulechunkError
from rulechunk.lexicons import TIME_LEXICON, Lexicon, read_lexicons
from rulechunk.words import normalise, shape

SETTINGS = {"c1": 0.05, "c2": 0.1, "max_iterations": 100, "feature.possible_transitions": True}
OFFSETS = (-2, -1, 0, 1, 2)

Features = list[str]
Window = list[Features]
"""What a token tells the token from which it stands at each of `OFFSETS`."""

_EDGE: Window = [[f"{offset}:edge"] for offset in OFFSETS]


@cache
def _time_lexicon() -> Lexicon:
    return Lexicon(read_lexicons([TIME_LEXICON]), "fine")


@lru_cache(maxsize=1 << 16)
def _window(form: str, pos: str | None, phrase_classes: tuple[str, ...] | None) -> Window:
    """Features are built once for each kind of token. Only raw text has `phrase_classes`."""
    form = normalise(form)
    word = form.lower()
    facts = [f"w={word}", f"shape={shape(form)}"]
    if pos is not None:
        facts += [f"pos={pos}", f"pos2={pos[:2]}"]
    if phrase_classes is not None:
        classes = {*_time_lexicon().classes(word), *phrase_classes}
        facts += [f"class={name}" for name in sorted(classes)]
    window = [[f"{offset}:{fact}" for fact in facts] for offset in OFFSETS]
    window[OFFSETS.index(0)] += ["bias", f"suffix2={word[-2:]}", f"suffix3={word[-3:]}"]
    return window


def _sentence_features(
    windows: list[Window], forms: Sequence[str], pos: Sequence[str] | None
) -> list[Features]:
    padded = [_EDGE, _EDGE, *windows, _EDGE, _EDGE]
    pairs = [f"{a}|{b}" for a, b in pairwise(["", *map(str.lower, forms), ""])]
    items = [
        [
            *padded[i][0],
            *padded[i + 1][1],
            *padded[i + 2][2],
            *padded[i + 3][3],
            *padded[i + 4][4],
            f"-1:ww={pairs[i]}",
            f"0:ww={pairs[i + 1]}",
        ]
        for i in range(len(windows))
    ]
    if pos is not None:
        tags = ["", "", *pos, "", ""]
        for i, item in enumerate(items):
            a, b, c, d, e = tags[i : i + 5]
            item += (f"-2:pp={a}|{b}", f"-1:pp={b}|{c}", f"0:pp={c}|{d}", f"1:pp={d}|{e}")
            item += (f"-2:ppp={a}|{b}|{c}", f"-1:ppp={b}|{c}|{d}", f"0:ppp={c}|{d}|{e}")
    return items


def _sentences(document: Document, tokens: Tokens) -> Iterator[tuple[slice, list[Features]]]:
    forms, pos = tokens.forms, tokens.columns.get("pos")
    raw = document.tokens is None
    phrases = _time_lexicon().phrase_classes(forms, tokens.sentence_ends) if raw else {}
    no_phrase = () if raw else None
    windows = [
        _window(form, pos[i] if pos else None, phrases.get(i, no_phrase))
        for i, form in enumerate(forms)
    ]
    for first, end in pairwise([0, *tokens.sentence_ends]):
        part = slice(first, end)
        yield part, _sentence_features(windows[part], forms[part], pos[part] if pos else None)


def learn(documents: Iterable[Document], model: str) -> None:
    """Train a linear-chain CRF over IOB2 tags by L-BFGS, and write it to `model`."""
    trainer = pycrfsuite.Trainer("lbfgs", SETTINGS, verbose=False)
    for document in documents:
        tokens = tokens_of(document)
        chunks, _ = schemes.align(tokens, document.spans)
        tags = schemes.chunks_to_tags(len(tokens.forms), chunks)
        for part, features in _sentences(document, tokens):
            trainer.append(features, tags[part])
    trainer.train(model)


def tag(model: str, documents: Iterable[Document]) -> Iterator[Document]:
    """The documents, with predicted spans in place of their own."""
    tagger = pycrfsuite.Tagger()
    tagger.open(model)
    for document in documents:
        tokens = tokens_of(document)
        tags = [t for _, features in _sentences(document, tokens) for t in tagger.tag(features)]
        chunks = schemes.tags_to_chunks(tags, tokens.sentence_ends)
        spans = schemes.chunks_to_spans(document.text, tokens, chunks)
        yield replace(document, spans=spans, tokens=tokens)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="The CRFsuite baseline.")
    commands = parser.add_subparsers(dest="command", required=True)
    learning = commands.add_parser("learn", help="train a model")
    learning.add_argument("corpus", nargs="+")
    learning.add_argument("-o", "--output", required=True, metavar="MODEL")
    learning.add_argument("--only", action="append", default=[], metavar="LABEL")
    learning.add_argument("--label-as", metavar="LABEL")
    tagging = commands.add_parser("tag", help="tag plain text or a corpus")
    tagging.add_argument("model")
    tagging.add_argument("files", nargs="+")
    tagging.add_argument("--input-format", choices=FORMATS)
    tagging.add_argument("--format", choices=("jsonl", "conll", "timeml"), default="jsonl")
    return parser


def main() -> None:
    options = _parser().parse_args()
    try:
        if options.command == "learn":
            corpus = read_corpus(*options.corpus)
            learn((relabel(d, options.only, options.label_as) for d in corpus), options.output)
        else:
            documents = iter_corpus(*options.files, format=options.input_format, labelled=False)
            render.write(tag(options.model, documents), options.format, sys.stdout)
    except (RulechunkError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
