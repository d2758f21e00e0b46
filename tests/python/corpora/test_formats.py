import json

import pytest
from rulechunk.errors import InputError

FRIDAY = [("Friday", "DATE")]


def timeml(body, prolog=""):
    header = '<DOCID>d1</DOCID><DCT><TIMEX3 type="DATE">1998</TIMEX3></DCT>'
    return f"{prolog}<TimeML>{header}<TEXT>{body}</TEXT></TimeML>"


def test_timeml_counts_only_its_text(read):
    body = '\n\nWe <EVENT>left</EVENT> on <TIMEX3 type="DATE">Friday</TIMEX3>.'
    [document] = read(timeml(body), "a.tml")
    assert (document.id, document.text) == ("d1", "\n\nWe left on Friday.")
    assert [(span.start, span.end) for span in document.spans] == [(13, 19)]


def test_sgml_habits_are_accepted(read):
    text = (
        "<DOC><TEXT>AT&T &amp; 1 < 2&nbsp;&UR;\f<timex2>a <TIMEX2>b</TIMEX2></timex2></TEXT></DOC>"
    )
    first, second = read(f"{text}\n{text}", "a.sgm")
    assert first.text == second.text == "AT&T & 1 < 2\xa0&UR;\fa b"
    assert [span.text for span in first.spans] == ["a b", "b"]
    assert first.outermost_only


def test_empty_expression_is_noted(read):
    [document] = read(timeml("a\n<TIMEX3/>"), "a.tml")
    assert (document.spans, [note.line for note in document.notes]) == ((), [2])


def test_declared_encoding_is_obeyed(read):
    data = timeml("Łódź", '<?xml version="1.0" encoding="ISO-8859-2"?>').encode("iso-8859-2")
    assert read(data, "a.tml")[0].text == "Łódź"


@pytest.mark.parametrize("value", ['"' + "lol" * 10 + '"', 'SYSTEM "secret.txt"'])
def test_entities_neither_expand_nor_fetch(read, value):
    text = timeml("&e;", f"<!DOCTYPE TimeML [\n<!ENTITY e {value}>]>")
    with pytest.raises(InputError, match=":2: entity declarations"):
        read(text, "a.tml", {"secret.txt": "secret"})


def test_external_dtd_is_not_opened(read):
    text = timeml("&e;", '<!DOCTYPE TimeML SYSTEM "a.dtd">')
    assert read(text, "a.tml", {"a.dtd": '<!ENTITY e "secret">'})[0].text == "&e;"


@pytest.mark.parametrize(
    "record",
    [
        {"text": "😀 Friday", "spans": [{"start": 2, "end": 8, "label": "DATE"}]},
        {"text": "😀 Friday", "spans": [{"start": 3, "end": 9, "label": "DATE", "text": "Friday"}]},
        {
            "text": "e\u0308 Friday",
            "spans": [{"start": 2, "end": 8, "label": "DATE", "text": "Friday"}],
        },
        {"text": "On Friday ", "label": [[2, 10, "DATE"]]},
        {"data": "On Friday", "labels": [["3", 9.0, "DATE"]]},
        {"text": "On Friday", "entities": [{"start_offset": 3, "end_offset": 9, "label": "DATE"}]},
        {"tokens": ["On", "Friday"], "ner_tags": ["O", "B-DATE"]},
        {
            "text": "On Friday",
            "tokens": [{"text": "On", "start": 0, "end": 2}, {"text": "Friday"}],
            "spans": [{"start": 3, "end": 9, "token_start": 1, "token_end": 1, "label": "DATE"}],
            "answer": "accept",
        },
    ],
)
def test_json_exports(spans, record):
    assert spans(json.dumps(record)) == spans(json.dumps([record], indent=2), "a.json") == FRIDAY


def test_rejected_task_is_not_learned_from(read):
    [document] = read('{"text": "no", "label": [[0, 2, "X"]], "answer": "reject"}')
    assert (document.text, document.spans, len(document.notes)) == ("", (), 1)


def test_span_that_differs_from_its_text_is_kept_and_noted(read):
    [document] = read("On Friday", "a.txt", {"a.ann": "T1\tDATE 3 9\tMonday\n"})
    assert document.spans[0].text == "Friday"
    assert "a.ann:1: span 3-9 is 'Friday', not 'Monday'" in str(document.notes[0])


def test_brat_span_may_cross_lines(spans):
    annotations = "T1\tDATE 0 4;5 9\tlast week\nR1\tX Arg1:T1 Arg2:T1\n#1\tAnnotatorNotes T1\thm\n"
    assert spans("last\nweek", "a.txt", {"a.ann": annotations}) == [("last\nweek", "DATE")]
    assert spans(annotations, "b.ANN", {"b.txt": "last\nweek"}) == [("last\nweek", "DATE")]


def apf(*mentions):
    return "".join(
        f'<timex2_mention><extent><charseq START="{start}" END="{end}">{text}</charseq></extent>'
        "</timex2_mention>"
        for start, end, text in mentions
    )


@pytest.mark.parametrize("offsets", [(13, 18), (12, 17)])
def test_ace_offsets_may_count_bytes_or_characters(read, offsets):
    sgml = "<DOC><TEXT>Zoë left on Friday.</TEXT></DOC>"
    [document] = read(sgml, "a.sgm", {"a.apf.xml": apf((*offsets, "Friday"))})
    assert ([(span.start, span.end) for span in document.spans], document.notes) == ([(12, 18)], ())


def test_ace_counts_entities_as_written_and_leaves_out_the_header(read):
    sgml = "<DOC><DATETIME>2003</DATETIME><TEXT>R&amp;D <TURN>today</TEXT></DOC>"
    [document] = read(sgml, "a.sgm", {"a.key.apf.xml": apf((0, 3, "2003"), (12, 16, "today"))})
    assert (document.text, [span.text for span in document.spans]) == ("R&D today", ["today"])


def test_slash_notation(read, spans):
    assert spans("on/O 1/2/B May/I\nor/O now/B\n") == [("1/2 May", "CHUNK"), ("now", "CHUNK")]
    assert spans("on/IN/O Friday/NNP/B-DATE") == FRIDAY
    [document] = read("[ the/DT cat/NN ] sat/VBD")
    assert [span.text for span in document.spans] == ["the cat"]
    assert document.tokens.columns == {"pos": ["DT", "NN", "VBD"]}


def test_treebank_gives_nested_spans(read):
    [document] = read(
        "( (S (NP-SBJ-1 (NP (NP (CD 1\\/2))) (PRN (-LRB- -LRB-) (NP (-NONE- *))))\n"
        "     (VP (VBD fell)) ))\n(ROOT (NP=2 (NN Rain)))"
    )
    assert document.text == "1/2 ( fell\nRain"
    assert document.tokens.columns == {"pos": ["CD", "-LRB-", "VBD", "NN"]}
    assert [f"{span.label} {span.text}" for span in document.spans] == [
        *("S 1/2 ( fell", "NP 1/2 (", "NP 1/2", "PRN (", "VP fell", "NP Rain")
    ]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        (
            "a.tml",
            "<TEXT>\n<TIMEX3>now\n</TEXT>",
            ":3: bad XML: <TIMEX3> from line 2 is not closed",
        ),
        ("a.tml", "<a>" * 600, "limit of 500"),
        ("a.tml", "<!DOCTYPE a [<TEXT>a</TEXT>", "bad XML"),
        (
            "a.jsonl",
            json.dumps({"text": "a" * 50_000, "label": [[0, 50_000, "X"]] * 99}),
            "20 times",
        ),
        ("a.txt", "*x* " * 99, "no annotation"),
        ("a.mrg", "(" * 600, "limit of 500"),
        ("a.mrg", "\n(S (NP (NN a))\n", ":2: the tree that begins here is not closed"),
        ("a.jsonl", '{"text": "a"}\n\n{"text": "b"\n{"text": "c"}', ":3: bad JSON"),
        ("a.jsonl", '{"text": ' + "[" * 100_000, ":1: bad JSON"),
        ("a.jsonl", '{"body": "a"}', ':1: expected a string under "text"'),
        ("a.jsonl", '{"text": "a", "label": [[0, 5, "X"]]}', ":1: span 0-5 does not lie"),
        ("a.jsonl", '{"text": "a", "label": ["positive"]}', ":1: a span needs"),
        ("a.jsonl", '{"tokens": ["a"], "tags": []}', ":1: 1 tokens but 0 tags"),
        ("a.txt", "a/O b/B c/I\nd/O e f/O", ":2: expected word/TAG, found 'e'"),
        ("a.ann", "T1\tX 0 1\ta", "its text is missing: expected a.txt"),
        ("a.csv", "word,tag\na,O\n,B-X", ":3: no word"),
        ("a.csv", "text,label\nWe liked it a lot.,pos\nIt was far too long.,neg", ":2: .* a row"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_input_names_its_line(read, name, text, message):
    with pytest.raises(InputError, match=message):
        read(text, name)


def test_sgm_without_its_annotations_is_noted(read):
    [document] = read("<DOC><TEXT>on Friday</TEXT></DOC>", "a.sgm")
    assert [note.kind for note in document.notes] == ["no annotations"]
