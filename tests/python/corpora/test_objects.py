import numpy as np
import pytest
from pandas import DataFrame
from rulechunk.corpora import as_documents
from rulechunk.errors import InputError

WORDS, TAGS = ["due", "next", "Friday"], ["O", "B-DATE", "I-DATE"]
TEXT = "due next Friday"


@pytest.mark.parametrize(
    "data",
    [
        (WORDS, TAGS),
        [(WORDS, TAGS)],
        [[WORDS, TAGS]],
        ([WORDS], [TAGS]),
        [list(zip(WORDS, TAGS, strict=True))],
        [[list(pair) for pair in zip(WORDS, TAGS, strict=True)]],
        [(WORDS, ["JJ", "JJ", "NNP"], TAGS)],
        [{"tokens": WORDS, "tags": TAGS}],
        [{"text": TEXT, "spans": [(4, 15, "DATE")]}],
        [(TEXT, {"entities": [(np.int64(4), 15, "DATE")]})],
        [(TEXT, [(4, 15, "DATE")])],
        DataFrame({"sentence": [0, 0, 0], "word": WORDS, "tag": TAGS}),
        DataFrame({"tokens": [np.array(WORDS)], "tags": [TAGS]}),
        DataFrame({"text": [TEXT], "spans": [[{"start": 4, "end": 15, "label": "DATE"}]]}),
    ],
)
def test_shapes_give_the_same_document(data):
    [document] = as_documents(data)
    assert document.text == TEXT
    assert [(span.text, span.label) for span in document.spans] == [("next Friday", "DATE")]


def test_documents_and_paths_may_be_mixed(tmp_path):
    (tmp_path / "a.conll").write_text("a B-X\n")
    [document] = as_documents(str(tmp_path))
    assert as_documents([document, tmp_path]) == [document, document]


def test_own_tokens_are_kept_with_their_columns():
    [document] = as_documents([[("next", "JJ"), ("Friday", "NNP")]], labelled=False)
    assert list(document.tokens.forms) == ["next", "Friday"]
    assert (document.tokens.columns, document.spans) == ({"pos": ["JJ", "NNP"]}, ())


def test_frame_splits_at_ids():
    frame = DataFrame({"doc": [*"aab"], "sent_id": [1, 2, 2], "token": [*"xyz"], "ner": [*"BIB"]})
    assert [(d.id, d.text) for d in as_documents(frame)] == [("a", "x\ny"), ("b", "z")]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([(WORDS, TAGS), (WORDS, TAGS[:2])], ":2: .* differ in length"),
        ([WORDS], "no labels"),
        (DataFrame({"a": [1]}), "expected the columns"),
        (DataFrame({"word": ["a", None], "tag": ["O", "O"]}), ":2: no word"),
        (3, "cannot read"),
        ([(["due", "Friday"], [0, 1])], "tags must be strings such as B-NP"),
    ],
)
def test_bad_shapes_are_explained(data, message):
    with pytest.raises(InputError, match=message):
        as_documents(data)
