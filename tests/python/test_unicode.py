"""Any text stays text, through learning, the rule file, tagging, explaining and writing."""

import io
import json
import random
import xml.etree.ElementTree as ET
from html.parser import HTMLParser

import pytest
import rulechunk
from rulechunk import render, tokenise
from rulechunk.lexicons import Lexicon, read_lexicons

PIECES = [
    *"'\"`\\%.,()[]{}|~&<>#@$/*_-+?\t\r\x01\x1b\x7f\x85\xa0\xad\u0301\u200b\u2028\u202e\ufeff\uffff",
    *["'). :- halt. a('", "/*", "*/", "~w", "\\x41\\", "0'", "{|a||", "<script>", "]]>", "&amp;"],
    *["end_of_file", "end_of_model", "true", "[]", "X", "İ", "ß", "ǅ", "ﬁ", "٣", "²", "😀", "中"],
]


def word(chance):
    def piece():
        code = chance.randrange(1, chance.choice([0x100, 0x3000, 0xD800, 0x110000]))
        return chance.choice(PIECES) if chance.random() < 0.6 or code >> 11 == 27 else chr(code)

    return "".join(piece() for _ in range(chance.randint(1, 3))).strip() or "x"


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.elements = []
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.elements.append(tag)


def written(document, format):
    stream = io.StringIO(newline="")
    render.write([document], format, stream)
    return stream.getvalue()


@pytest.mark.parametrize("seed", range(3))
def test_words_and_labels_come_back(learner, seed, tmp_path):
    chance = random.Random(seed)
    words = [word(chance) for _ in range(25)]
    label = f"L{''.join(word(chance).split())}l"
    data = [(["so", own, "and"], ["O", f"B-{label}", "O"]) for own in words]
    data += [(["so", "plain", "and"], ["O", "O", "O"])] * 5
    learned = rulechunk.learn(data * 3, learner, notes=[" ".join(words)])
    learned.save(tmp_path / "m.pl")
    model = rulechunk.load(tmp_path / "m.pl")
    assert (model.source, model.labels) == (learned.source, [label])
    for own in words:
        document = model.tag(["so", own, "and"])
        assert [(span.text, span.label) for span in document.spans] == [(own, label)]
        explanation = rulechunk.explain(model, ["so", own, "and"])
        assert [token.text for token in explanation.tokens] == ["so", own, "and"]
        assert "script" not in Page(explanation._repr_html_()).elements


@pytest.mark.parametrize("seed", range(20))
def test_raw_text_comes_back_from_every_writer(seed):
    chance = random.Random(seed)
    text = " on Friday ".join(word(chance) + chance.choice(" \n") + word(chance) for _ in range(5))
    model = rulechunk.load("timex")
    document = model.tag(text)
    assert document.spans
    assert all(text[span.start : span.end] == span.text for span in document.spans)
    for token in rulechunk.explain(model, text).tokens:
        assert text.startswith(token.text, token.start)
    assert json.loads(written(document, "jsonl"))["text"] == text
    assert all(f"[{span.text}]" in written(document, "pretty") for span in document.spans)
    rows = [line.split()[0] for line in written(document, "conll").split("\n") if line]
    assert [row for row in rows if row != "-DOCSTART-"] == list(document.tokens.forms)
    assert "script" not in Page(written(document, "html")).elements
    # XML cannot hold most control characters.
    legal = "".join(c if c in "\t\n\r" or " " <= c != "\uffff" else "?" for c in text)
    root = ET.fromstring(written(model.tag(legal), "timeml").encode())
    assert "".join(root.find("TEXT").itertext()) == legal


def test_json_is_the_same_when_written_in_parts(monkeypatch):
    document = rulechunk.load("timex").tag("Zoë\u2028left on Friday. " * 5)
    whole = written(document, "jsonl")
    monkeypatch.setattr("rulechunk.render.jsonl._SPANS_AT_ONCE", 2)
    assert len(document.spans) == 5
    assert written(document, "jsonl") == whole


@pytest.mark.parametrize("style", tokenise.STYLES)
def test_a_text_splits_alike_in_blocks(style, monkeypatch):
    chance = random.Random(0)
    parts = [
        " ",
        " ",
        "\n",
        "\n\n",
        ".",
        "Mar.",
        "3",
        "J.",
        "Ms.",
        "Lee",
        "c.",
        "'90s",
        "n't",
        "a-b",
    ]
    for _ in range(200):
        text = "".join(chance.choice([*parts, word(chance)]) for _ in range(60))
        whole = tokenise.tokenise(text, style)
        assert all(map(text.startswith, whole.forms, whole.starts))
        with monkeypatch.context() as patch:
            patch.setattr(tokenise, "_BLOCK", 3)
            blocks = tokenise.tokenise(text, style)
        assert (blocks.forms, list(blocks.starts)) == (whole.forms, whole.starts)
        assert blocks.sentence_ends == whole.sentence_ends


def test_any_lexicon_works_or_is_refused_with_its_line(tmp_path):
    chance = random.Random(0)
    parts = ["\n", "\n", "\n[a]\n", "\n[b]\n", "@a", "@b", " ", " ", "|", "/", "?", "+", "#", "w"]
    read = 0
    for _ in range(300):
        text = "".join(chance.choice([*parts, word(chance)]) for _ in range(15))
        (tmp_path / "a.txt").write_text(text, "utf-8")
        try:
            classes = read_lexicons([tmp_path / "a.txt"])
        except rulechunk.InputError as error:
            assert error.line
            continue
        tokens = tokenise.tokenise(f"w w 1 {text}", "fine")
        found = Lexicon(classes, "fine").phrase_classes(tokens.forms, [0, *tokens.sentence_ends])
        assert all(0 <= index < len(tokens.forms) for index in found)
        read += 1
    assert read > 100


@pytest.mark.parametrize(
    "classes",
    [
        {f"c{number}": [f"@c{number + 1}"] for number in range(5000)},
        {"a": ["w"], "b": [f"@a* @a* @a* {'@a? ' * 8}w{number}" for number in range(4)]},
        {"a": ["w"], "b": [f"@a w{number}" for number in range(1001)]},
    ],
)
def test_a_lexicon_that_would_be_slow_is_refused(classes):
    with pytest.raises(rulechunk.RulechunkError, match="over the limit"):
        Lexicon(classes, "fine")
