"""Text and bulk integers reach Prolog and come back unchanged."""

import pytest
from rulechunk import engine
from rulechunk.engine.terms import integer_lists, integers

EVERY_CODE = list(range(1, 0xD800))


def echo(term):
    return engine.call("../tests/fixtures/echo", "echo", term)


@pytest.mark.parametrize("values", [[], [0, 1], [-1, 5], [1, 0xD800], [13, 10], EVERY_CODE])
def test_integers_arrive(values):
    assert echo(integers(values)) == values


@pytest.mark.parametrize("lists", [[], [[]], [[], [96, 92], []], [[1], [70_000]], [EVERY_CODE] * 2])
def test_lists_of_integers_arrive(lists):
    assert echo(integer_lists(lists)) == lists


@pytest.mark.parametrize("text", ["", "a", "\0", "a\0", "\0a", '"', "a\\", "\r\n", "é\t`'", "true"])
def test_text_comes_back(text):
    assert echo([text]) == [text]
