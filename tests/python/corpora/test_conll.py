import pytest
from rulechunk import corpora
from rulechunk.errors import InputError

PLAIN = "We PRP B-NP\nleft VBD O\nlast JJ B-NP\nweek NN I-NP\n\nFine JJ B-ADJP\n"
SPANS = [("We", "NP"), ("last week", "NP"), ("Fine", "ADJP")]


def test_text_is_a_sentence_a_line(read):
    [document] = read(PLAIN)
    assert document.text == "We left last week\nFine"
    assert list(document.tokens.starts) == [0, 3, 8, 13, 18]
    assert list(document.tokens.sentence_ends) == [4, 5]
    assert document.tokens.columns == {"pos": ["PRP", "VBD", "JJ", "NN", "JJ"]}


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace(" ", "\t"),
        PLAIN.replace(" ", "    "),
        PLAIN.replace(" ", " \t"),
        PLAIN.replace(" ", "\t", 3),
        PLAIN.replace(" ", "\t\t"),
        PLAIN.replace(" ", "\xa0"),
        PLAIN.replace(" ", "\t").replace("\n\n", "\n\t\t\n"),
        "word pos chunk\n" + PLAIN,
        "Token\tPOS tag\tLabel\n\n" + PLAIN.replace(" ", "\t"),
        "# a comment\n# sent_id = 1\n#\n" + PLAIN.replace("\n\n", "\n\n# text = Fine\n"),
        "-DOCSTART- -X- O\n\n" + PLAIN,
        PLAIN.replace("B-NP", "b-np").replace("I-NP", "i-np").replace(" O", " o"),
        PLAIN.replace("B-", "I-"),
        "We U-NP\nleft O\nlast B-NP\nweek L-NP\n\nFine U-ADJP\n",
        "We NP\nleft O\nlast NP\nweek NP\n, O\n, O\n, O\n\nFine ADJP\n",
        "1 We B-NP\n2 left O\n3 last B-NP\n4 week I-NP\n\n1 Fine B-ADJP\n",
        "\tword\ttag\n0\tWe\tB-NP\n1\tleft\tO\n2\tlast\tB-NP\n3\tweek\tI-NP\n4\tFine\tB-ADJP\n",
        "word tag pos\nWe B-NP PRP\nleft O VBD\nlast B-NP JJ\nweek I-NP NN\n\nFine B-ADJP JJ\n",
        "Word,Tag\nWe,B-NP\nleft,O\nlast,B-NP\nweek,I-NP\n,\nFine,B-ADJP\n",
        "Export\n\nSentence #;Word;Tag\n1;We;B-NP\n;left;O\n;last;B-NP\n;week;I-NP\n2;Fine;B-ADJP",
    ],
)
def test_layouts_read_alike(spans, text):
    assert spans(text) == SPANS


def test_label_column_hides_itself_and_later_columns(read):
    line = "noon NN B-NP B-TIME\n"
    [third], [fourth], [unlabelled] = read(line, column=3), read(line), read(line, labelled=False)
    assert (third.spans[0].label, list(third.tokens.columns)) == ("NP", ["pos"])
    assert (fourth.spans[0].label, list(fourth.tokens.columns)) == ("TIME", ["pos", "chunk"])
    assert (unlabelled.spans, list(unlabelled.tokens.columns)) == ((), ["pos", "chunk", "column4"])


def test_header_names_the_columns(read):
    [document] = read("word lemma pos time\ndays day NNS B-X\n")
    assert document.tokens.columns == {"column2": ["day"], "pos": ["NNS"]}


def test_parts_of_speech_give_a_span_per_token(read):
    [document] = read("a NN\nb NN\nc S\n")
    assert document.per_token
    assert [span.label for span in document.spans] == ["NN", "NN", "S"]


def test_scheme_is_judged_over_all_documents(read):
    first, second = read("a O\nb O\nc O\n\n-DOCSTART- O\n\nAda PER\nKing PER\n")
    assert (first.spans, [span.text for span in second.spans]) == ((), ["Ada King"])


@pytest.mark.parametrize("form", ["#", "#tbt", "mañana", "o'clock", "1\\/2", "007", "[]", '"', "_"])
@pytest.mark.parametrize("separator", " \t")
def test_awkward_tokens_are_kept(read, form, separator):
    text = f"{form} # B-NP\n{form} NN O\n\nb NN O\n".replace(" ", separator)
    assert list(read(text)[0].tokens.forms) == [form, form, "b"]


def test_word_may_hold_a_space_between_tabs(spans):
    assert spans("New York\tB-LOC\nis\tO\n10\xa0000\tO\n") == [("New York", "LOC")]


def test_spreadsheet_quoting_is_undone(read):
    assert list(read('""""\tO\n","\tO\nnow\tB-T\n')[0].tokens.forms) == ['"', ",", "now"]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("at IN B-PP\nnoon NN NP\n", {}, r"corpus.txt:2: 'NP' is not a tag"),
        ("a DT B-NP\n\n# note\nb I-NP\nc NN O\n", {}, r":4: expected 3 columns, found 2"),
        ("a DT B-NP\nb O\nc d NN O\ne NN O\n", {}, r":2: expected 3 columns"),
        ("a DT B-NP\n# #\nb NN O\n", {}, r":2: expected 3 columns"),
        (PLAIN, {"column": 4}, "no labels in column 4; choose from 2 to 3"),
        ("a\nb\n", {"format": "conll"}, ":1: no labels"),
    ],
)
def test_bad_rows_are_named(read, text, options, message):
    with pytest.raises(InputError, match=message):
        read(text, **options)


def test_labels_are_not_checked_for_tagging(read):
    assert read("at IN B-PP\nnoon NN NP\n", labelled=False)[0].text == "at noon"


def test_stray_inside_tag_is_noted_with_its_line(read, caplog):
    [document] = read("a B-X\nb O\n\nc I-X\nd B-X\n")
    assert [(note.kind, note.line) for note in document.notes] == [("illegal tag sequence", 4)]
    assert "corpus.txt:4" in caplog.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_streaming_gives_the_same_tokens_and_lines(tmp_path, monkeypatch, encoding):
    monkeypatch.setattr(corpora, "_STREAM_BYTES", 1)
    file = tmp_path / "long.conll"
    text = (PLAIN + "\n") * 3000 + "año NN B-NP\n\n"
    file.write_text(text, encoding, newline="\r\n")
    parts, [whole] = list(corpora.iter_corpus(file)), corpora.read_corpus(file)
    assert len(parts) > 1
    assert "\n".join(part.text for part in parts) == whole.text
    assert sum(len(part.spans) for part in parts) == len(whole.spans) == 9001
    file.write_text(text + "bad row\n", encoding, newline="\r\n")
    with pytest.raises(InputError, match=":21003: "):
        list(corpora.iter_corpus(file))


CONLLU = """\
# newdoc id = first
# text = Ada's here
1-2\tAda's\t_\t_\t_\t_\t_\t_\t_\t_
1\tAda\tAda\tPROPN\tNNP\t_\t3\tnsubj\t_\t_
2\t's\tbe\tAUX\tVBZ\t_\t3\tcop\t_\t_
3\there\there\tADV\tRB\t_\t0\troot\t_\t_
3.1\tis\tbe\tAUX\tVBZ\t_\t_\t_\t_\t_

"""


def test_conllu_labels_are_upos_or_names(read, spans):
    assert spans(CONLLU) == [("Ada", "PROPN"), ("'s", "AUX"), ("here", "ADV")]
    assert spans(CONLLU, column=5)[0] == ("Ada", "NNP")
    assert spans(CONLLU.replace("nsubj\t_\t_", "nsubj\t_\tNER=B-PER")) == [("Ada", "PER")]
    assert (read(CONLLU)[0].id, read(CONLLU)[0].tokens.columns) == ("first", {})
    assert read(CONLLU, labelled=False)[0].tokens.columns == {"pos": ["NNP", "VBZ", "RB"]}


@pytest.mark.parametrize("column", [None, 1])
@pytest.mark.parametrize("header", ["", "tag\tword\n"])
def test_tags_may_come_before_their_words(read, spans, header, column):
    text = f"{header}O\tdue\nB-DATE\tnext\nI-DATE\tweek\n\nO\tI\n"
    assert spans(text, column=column) == [("next week", "DATE")]
    assert read(text, labelled=False)[0].tokens.forms[1] == "next"


def test_a_prediction_after_a_first_column_of_tags_is_the_label(spans):
    assert spans("O due B-X\nB-DATE Friday O\n") == [("due", "X")]


def test_chunk_tags_that_are_passed_over_are_pointed_out(spans, caplog):
    text = "due O JJ\nFriday B-DATE NNP\n"
    assert spans(text, column=3) == [("due", "JJ"), ("Friday", "NNP")]
    assert not caplog.text
    assert spans(text) == [("due", "JJ"), ("Friday", "NNP")]
    assert "--column 2" in caplog.text
