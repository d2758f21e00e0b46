import pytest
from rulechunk.words import normalise, shape, word_facts


def test_the_papers_examples():
    assert ("letterless", "3") in word_facts("3pm")
    assert {("symbols", "--"), ("flag", "hyphenated")} <= set(word_facts("1995-07-12"))
    assert ("flag", "all_caps_or_dots") in word_facts("U.S.")
    assert ("flag", "all_caps") not in word_facts("U.S.")


@pytest.mark.parametrize(
    ("form", "wanted"), [("Friday", "Xx"), ("NATO", "XX"), ("1990s", "ddddx"), ("Ñandú", "Xx")]
)
def test_shapes(form, wanted):
    assert shape(form) == wanted


@pytest.mark.parametrize(
    ("typed", "plain"), [("man\u0303ana", "mañana"), ("’s", "'s"), ("-LRB-", "("), ("1\\/2", "1/2")]
)
def test_spellings_of_one_token_are_one(typed, plain):
    assert normalise(typed) == plain
