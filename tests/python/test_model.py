from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import pytest
import rulechunk
from rulechunk import InputError, Model
from rulechunk.batches import BATCH_TOKENS


def labelled(document):
    return [(span.text, span.label) for span in document.spans]


def test_timex_types_its_spans_and_avoids_traps():
    text = "We may march for two weeks from March 3, 2011, and rest at 5pm, as we do every day."
    assert labelled(rulechunk.load("timex").tag(text)) == [
        ("two weeks", "DURATION"),
        ("March 3, 2011", "DATE"),
        ("5pm", "TIME"),
        ("every day", "SET"),
    ]


def test_np_predicts_the_parts_of_speech_of_raw_text():
    document = rulechunk.load("np").tag("The old bank didn't raise its rates.")
    assert labelled(document) == [("The old bank", "NP"), ("its rates", "NP")]
    assert document.tokens.columns["pos"][:3] == ["DT", "JJ", "NN"]


def test_own_tokens_and_columns_are_kept():
    document = rulechunk.load("np").tag(["next", "New York"], pos=["JJ", "NNP"])
    assert list(document.tokens.forms) == ["next", "New York"]
    assert document.tokens.columns == {"pos": ["JJ", "NNP"]}


def test_a_foreign_tag_set_is_never_predicted():
    rows = rulechunk.load("timex").tag(["en", "Lima"], pos=["SP", "NC"])
    place = rulechunk.Span(3, 7, "LOC", "Lima")
    model = rulechunk.learn([rulechunk.Document("d", rows.text, (place,), rows.tokens)] * 9)
    with pytest.raises(InputError, match="has no pos column"):
        model.tag("en Lima")


def test_batches_change_nothing(sample):
    model = rulechunk.load("timex")
    texts = ["", *(document.text for document in sample[1])]
    alone = [labelled(model.tag(text)) for text in texts]
    assert list(map(labelled, model.pipe(texts))) == alone
    copies = 2 * BATCH_TOKENS // len(" ".join(texts).split())
    long = model.tag("\n\n".join(texts * copies))
    assert labelled(long) == [span for spans in alone for span in spans] * copies


def test_pipe_is_lazy():
    texts = (f"It began in {1900 + n % 100}. " * 200 for n in count())
    assert len(list(islice(rulechunk.load("timex").pipe(texts), 3))) == 3


def test_threads_share_a_model():
    texts = [f"It began in {year}." for year in range(1950, 1990)]
    with ThreadPoolExecutor(4) as pool:
        tagged = list(pool.map(rulechunk.load("timex").tag, texts))
    assert [document.spans[0].text for document in tagged] == [text[-5:-1] for text in texts]


def test_an_added_rule_is_obeyed_and_a_misspelt_one_is_named():
    source = rulechunk.load("timex").source
    rule = "learned(T, single('DATE'), 1.0, 30) :- word(T, payday).\n"
    assert labelled(Model(source + rule).tag("Due payday.")) == [("payday", "DATE")]
    line = source.count("\n") + 1
    with pytest.raises(InputError, match=rf"m\.pl:{line}: wrod/2 .* did you mean word/2"):
        Model(source + rule.replace("word", "wrod"), "m.pl")


@pytest.mark.parametrize("kept", [0, 0.5, 0.999])
def test_a_cut_off_file_is_refused(sample_model, kept):
    with pytest.raises(InputError, match=r"^m\.pl:\d+: "):
        Model(sample_model.source[: int(len(sample_model.source) * kept)], "m.pl")


def test_an_endless_sentence_is_refused():
    with pytest.raises(rulechunk.InputError, match="200,001 tokens is over the limit of 200,000"):
        rulechunk.load("timex").tag("word " * 200_001)


def test_a_missing_text_is_named():
    with pytest.raises(rulechunk.RulechunkError, match="text 1 is nan"):
        list(rulechunk.load("timex").pipe(["Friday", float("nan")]))


def test_a_set_may_hold_any_term():
    rule = "learned(T, single('DATE'), 1.0, 50) :- word(T, W), memberchk(W, [[a|b], payday]).\n"
    model = rulechunk.Model(rulechunk.load("timex").source + rule)
    assert [span.text for span in model.tag("Due payday.").spans] == ["payday"]


def test_a_pattern_without_its_class_names_the_file():
    source = rulechunk.load("timex").source + "word_class(odd, ['@month @nothing']).\n"
    with pytest.raises(rulechunk.InputError, match=r"mine\.pl: the pattern .* names no class"):
        rulechunk.Model(source, "mine.pl")
