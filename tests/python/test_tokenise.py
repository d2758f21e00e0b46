import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rulechunk.tokenise import STYLES, tokenise


def sentences(text, style="fine"):
    tokens = tokenise(text, style)
    ends = tokens.sentence_ends
    return [" ".join(tokens.forms[a:b]) for a, b in zip([0, *ends], ends, strict=False)]


@settings(max_examples=300, derandomize=True)
@given(st.text() | st.text("aA1 .'-/:n t\n\"@"), st.sampled_from(STYLES))
def test_tokens_point_into_the_text_and_miss_nothing(text, style):
    tokens = tokenise(text, style)
    assert all(map(text.startswith, tokens.forms, tokens.starts))
    visible = "".join(text.replace("\u200b", " ").replace("\ufeff", " ").split())
    assert "".join(tokens.forms).replace("\u200b", "").replace("\ufeff", "") == visible
    assert list(tokens.sentence_ends[-1:]) == [len(tokens.forms)][: len(tokens.forms)]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("It ended Aug. 2. We left.", ["It ended Aug. 2 .", "We left ."]),
        ("At 5 p.m. The end", ["At 5 p.m.", "The end"]),
        ("At 5 p.m. Friday", ["At 5 p.m. Friday"]),
        ("We sat. Then Sat. 3 May", ["We sat .", "Then Sat. 3 May"]),
        ("a title\r\n\r\nwrapped\r\ntext", ["a title", "wrapped text"]),
        ("Acme Inc.\n\nsales rose", ["Acme Inc.", "sales rose"]),
        ('"Why?" she asked.', ['" Why ? " she asked .']),
        ("don't, O'Neil’s 1990's", ["do n't , O'Neil ’s 1990's"]),
        ("1939–45, mid-May, 2011-03-04 9:30am", ["1939 – 45 , mid - May , 2011-03-04 9:30am"]),
        ("man\u0303ana\u00a0हिन्दी", ["man\u0303ana हिन्दी"]),
    ],
)
def test_splits(text, wanted):
    assert sentences(text) == wanted


def test_treebank_style_keeps_compounds():
    assert sentences("a five-year 1/2", "treebank") == ["a five-year 1/2"]


def test_lines_are_sentences_where_there_is_no_stop_for_very_long():
    assert sentences("Start here. " + "one two\r\n" * 6000) == ["Start here .", *["one two"] * 6000]
    assert len(sentences("one two\r\n" * 4000)) == 1
