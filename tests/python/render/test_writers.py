import io
from dataclasses import replace
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rulechunk import render
from rulechunk.corpora import read_corpus
from rulechunk.documents import Document, make_spans
from rulechunk.scoring import score

TEXT = "R&D <beta> ends on Friday."
DOCUMENT = Document("d", TEXT, make_spans(TEXT, [19], [25], ["DATE"], [0.5]))
NESTED = Document("n", "a b c", make_spans("a b c", [0, 0, 4], [5, 1, 5], "XYZ"))


def written(documents, format, **options):
    stream = io.StringIO()
    render.write(iter(documents), format, stream, **options)
    return stream.getvalue()


@pytest.fixture(scope="module")
def reread(tmp_path_factory):
    def reread(text, **options):
        file = tmp_path_factory.getbasetemp() / "written"
        file.write_bytes(text.encode())
        return read_corpus(file, **options)

    return reread


def test_pretty_and_jsonl():
    assert written([DOCUMENT], "pretty") == "R&D <beta> ends on [Friday]DATE.\n"
    assert written([NESTED], "pretty") == "[[a]Y b [c]Z]X\n"
    assert written([DOCUMENT], "jsonl") == (
        f'{{"id": "d", "text": "{TEXT}", "spans": '
        '[{"start": 19, "end": 25, "text": "Friday", "label": "DATE", "confidence": 0.5}]}\n'
    )


def test_timeml_parses_and_gives_the_text_back():
    text = ElementTree.fromstring(written([DOCUMENT], "timeml")).find("TEXT")
    assert ("".join(text.itertext()), text.find("TIMEX3").get("type")) == (TEXT, "DATE")


def shown(html):
    parser, tags, text = HTMLParser(), [], []
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, len(attributes)))
    parser.handle_data = text.append
    parser.feed(html)
    return tags, "".join(text)


def test_html_shows_markup_as_text():
    hostile = replace(DOCUMENT, id="<i>", spans=make_spans(TEXT, [19], [25], ['"><script x="']))
    plain = replace(DOCUMENT, text="x" * 26, spans=make_spans(TEXT, [19], [25], ["DATE"]))
    for html in (lambda d: written([d], "html"), Document._repr_html_):
        assert shown(html(hostile))[0] == shown(html(plain))[0]
        assert TEXT in shown(html(hostile))[1]


texts = st.text(st.sampled_from('<>&"]\r\n\t\f\x00\x85\u2028#- a') | st.characters(codec="utf-8"))


@pytest.mark.parametrize("format", ["jsonl", "timeml"])
@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(before=texts, inside=texts, after=texts)
def test_any_text_and_nesting_come_back(reread, format, before, inside, after):
    text = f"{before}a{inside}b{after}"
    spans = make_spans(text, [len(before)] * 2, [len(text) - len(after), len(before) + 1], '<"')
    documents = [Document("one", text, spans), NESTED]
    output = written(documents, format)
    assert reread(output) == documents
    if format == "timeml":
        assert len(ElementTree.fromstring(output)) == 2
    else:
        assert len(output.splitlines()) == 2


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(texts.filter(lambda text: "\0" not in text))
def test_any_text_comes_back_from_conll_but_for_its_spaces(reread, before):
    text = f"{before} Friday"
    documents = [Document("d", text, make_spans(text, [len(text) - 6], [len(text)], "X"))] * 2
    assert score(documents, reread(written(documents, "conll"))).exact == (2, 2, 2)


def test_conll_keeps_the_input_and_appends_a_column(reread):
    source = "word pos tag\n-DOCSTART- -X- O\n\n# a note\nnext JJ I-X\nweek NN I-X\n\nno DT O\n\n"
    assert written(reread(source), "conll") == (
        "word pos tag predicted\n-DOCSTART- -X- O O\n\n# a note\n"
        "next JJ I-X B-X\nweek NN I-X I-X\n\nno DT O O\n\n"
    )
    bare = written(reread("a\tDT\n", column=2), "conll", per_token=True)
    assert bare == "a\tDT\tDT\n\n"


def test_conllu_comes_back_with_an_eleventh_column(reread):
    rest = "\ta\tDET" + "\t_" * 6
    source = f"# text = a\n1\ta{rest}\n1.1\tb{rest}\n\n1\tc{rest}\n\n"
    output = written(reread(source), "conll")
    assert output == f"# text = a\n1\ta{rest}\tDET\n1.1\tb{rest}\n\n1\tc{rest}\tDET\n\n"
    assert reread(output)[0].spans == reread(source)[0].spans


@pytest.mark.parametrize("format", ["conll", "timeml", "html", "pretty"])
def test_span_that_cannot_be_written_is_reported(format, caplog):
    written([Document("d", "a b c", make_spans("a b c", [0, 2], [3, 5], "XY"))], format)
    assert "left out 1 span" in caplog.text


@pytest.mark.parametrize("format", render.FORMATS)
def test_writers_stream(format):
    stream = io.StringIO()

    def documents():
        yield from [DOCUMENT] * 3
        assert stream.getvalue().count("Friday") >= 3

    render.write(documents(), format, stream)
