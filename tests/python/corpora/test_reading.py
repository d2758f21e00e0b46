"""What holds for every format: recognition, folders, ways of saving, and damaged files."""

import os
import random

import pytest
from rulechunk.corpora import read_corpus, require_spans
from rulechunk.corpora.recognise import recognise
from rulechunk.errors import InputError, RulechunkError

_REST = "\t_" * 7
_APF = '<timex2_mention><extent><charseq START="10" END="15">Friday</charseq></extent>'
SAMPLES = {
    "a.conll": "# note\nZoë NNP O\n“ `` O\n\nFriday NNP B-TIMEX\n",
    "a.conllu": f"# note\n1\tZoë{_REST}\t_\n2\t“{_REST}\t_\n\n1\tFriday{_REST}\tNE=B-TIMEX\n",
    "a.csv": "word,tag\nZoë,O\n“,O\n,\nFriday,B-TIMEX\n",
    "a.slash": "Zoë/O “/O\nFriday/B-TIMEX\n",
    "a.tml": '<?xml version="1.0"?>\n<TEXT>Zoë &amp; “\n<TIMEX3>Friday</TIMEX3></TEXT>\n',
    "a.jsonl": '{"text": "Zoë"}\n{"text": "“Friday", "label": [[1, 7, "TIMEX"]]}\n',
    "a.mrg": "( (NNP Zoë) (`` “)\n  (TIMEX (NNP Friday)))\n",
    "a.txt": "Zoë “\nleft Friday\n",
    "a.sgm": "<TEXT>Zoë “\nleft Friday</TEXT>\n",
}
BESIDE = {
    "a.txt": {"a.ann": "T1\tTIMEX 11 17\tFriday\n"},
    "a.sgm": {"a.apf.xml": _APF.replace("10", "11").replace("15", "16") + "</timex2_mention>\n"},
}
SAVINGS = {
    "as it is": str.encode,
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "no final newline": lambda text: text.rstrip().encode(),
    "blank lines after": lambda text: f"{text}  \n\n\n".encode(),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("name", SAMPLES)
def test_every_format_as_people_save_it(read, name, saving):
    save = SAVINGS[saving]
    beside = {file: save(text) for file, text in BESIDE.get(name, {}).items()}
    documents = read(save(SAMPLES[name]), name, beside)
    assert [(s.text, s.label) for d in documents for s in d.spans] == [("Friday", "TIMEX")]
    assert documents[0].text.startswith("Zoë")
    assert not any(document.notes for document in documents)


PROSE = [
    "We left on Friday.",
    "Send an e-mail",
    "So do I\nPlan B is\n",
    "Plan B\nVitamin E\n",
    "Take I-95\n",
    "MEET ME\nON FRIDAY\nCOME IN\n",
    "Monday 10am\nTuesday 11am\n\nFriday noon\n",
    "2020-01-01 INFO started\n" * 30,
    "Alice\tMonday\nBob\tTuesday\n",
    "and/or his/her 1/2",
    "(See (a) below) on Friday",
    "R&D <beta> ends on Friday.",
    "<beta> ends on Friday.",
    "Use the <TIMEX3> element on Friday.",
    "{name} leaves on Friday",
    "Text label\nWe left on Friday and came back.\n",
    "Monday\nTuesday\n",
    "# Notes\n\nDue Friday\n",
    "",
]


@pytest.mark.parametrize("text", PROSE)
def test_prose_is_tagged_as_it_stands(read, text):
    [document] = read(text, labelled=False)
    assert (document.text, document.tokens) == (text, None)


@pytest.mark.parametrize(
    "text",
    [
        "next JJ\nFriday NNP\n",
        "Friday B-DATE\n",
        "on\tO\nfriday\tb-date\n",
        "Melbourne NP B-LOC\n( Fpa O\n",
        "el da\ngato nc\n. Fp\n\n" * 10,
        "-DOCSTART-\n\nHello\n",
    ],
)
def test_columns_are_not_taken_for_prose(text):
    assert recognise("input.txt", text, labelled=False) == "conll"


@pytest.mark.parametrize("text", ["We left on Friday.\nIt rained all day.\n", "Due Friday", ""])
def test_learning_from_prose_is_refused(read, text):
    with pytest.raises(InputError, match=r"corpus.txt: (no annotation found|the file is empty)"):
        read(text)


def test_corpus_without_spans_has_nothing_to_learn(read):
    require_spans(read("a O\nb B-X\n"))
    with pytest.raises(InputError, match=r"corpus.txt: nothing to learn"):
        require_spans(read("a O\nb O\n"))


def test_folder_is_read_in_order_without_its_strays(tmp_path, caplog):
    folder = tmp_path / 'it\'s a "corpus"'
    files = {
        "b.conll": b"b B-X\n",
        "a/a.txt": b"a",
        "a/a.ann": b"T1\tX 0 1\ta\n",
        "a/annotation.conf": b"[entities]\nX\n",
        "README.md": b"word B-X\n",
        ".DS_Store": b"\0\0\1",
        ".git/c.conll": b"c B-X\n",
        "meta.json": b'{"version": 1}',
        "model.bin": b"\x80\0\1",
        "notes.txt": b"Checked on Friday by all of us.",
    }
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    assert [document.text for document in read_corpus(folder)] == ["b", "a"]
    assert "skipped 3 file(s)" in caplog.text


def test_missing_input_and_unknown_options_are_named(tmp_path):
    with pytest.raises(InputError, match="absent: no such file"):
        read_corpus(tmp_path / "absent")
    with pytest.raises(InputError, match="holds no documents"):
        read_corpus(tmp_path)
    with pytest.raises(RulechunkError, match="choose from conll, "):
        read_corpus(tmp_path, format="word")


PIECES = [*'\n\r\t \xa0\ufeff\u2028#"<>&;/()[]{},:-_0²\\', "\n\n", "-DOCSTART-", "B-", " O", "-1"]
PIECES += ["null", "1e999", "true", "\\ud800", "<TEXT>", "</TEXT>", "<!--", "<!DOCTYPE a [", "word"]


def damaged(text, rng):
    for _ in range(rng.randint(0, 4)):
        start = rng.randrange(len(text) + 1)
        piece = rng.choice([rng.choice(PIECES), "", text[rng.randrange(len(text) + 1) :][:30]])
        text = text[:start] + piece + text[start + rng.choice([0, 0, 1, 3, 30]) :]
    return text


@pytest.mark.parametrize("name", SAMPLES)
def test_damaged_files_give_sound_documents_or_a_message(read, name):
    """FUZZ_ROUNDS=20000 makes this a long run."""
    rng = random.Random(name)
    for _ in range(int(os.environ.get("FUZZ_ROUNDS", "150"))):
        beside = {file: damaged(text, rng) for file, text in BESIDE.get(name, {}).items()}
        options = {"labelled": rng.random() < 0.8, "column": rng.choice([None, None, None, 2])}
        try:
            documents = read(
                damaged(SAMPLES[name], rng), rng.choice([name, name, "a"]), beside, **options
            )
        except InputError:
            continue
        for document in documents:
            assert all(document.text[s.start : s.end] == s.text != "" for s in document.spans)
            if tokens := document.tokens:
                assert all(map(document.text.startswith, tokens.forms, tokens.starts))
                assert all(tokens.forms)
                assert [0, *tokens.sentence_ends][-1] == len(tokens.forms)
                assert all(len(column) == len(tokens.forms) for column in tokens.columns.values())
