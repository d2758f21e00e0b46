"""The workbench on constraints, fragments and layers."""

import pytest
from rulechunk import Model, check_model, explain, list_rules, write_report

FRAGMENTS = """\
rulechunk_format(1).
model_setting(learner, weighted). model_setting(decoder, weights).
model_setting(tokenisation, fine). model_setting(examples, fragments).
model_setting(lengths, [1, 2]). tags([outside, span('DATE')]).
learned(F, outside, 0.9, 1.0) :- fragment_span(F, _, _).
learned(F, span('DATE'), 0.9, 2.0) :- fragment_span(F, _, Last), word(Last, friday).
learned(F, span('DATE'), 0.9, 0.5) :- fragment_span(F, First, _), word(First, next).
end_of_model.
"""
UPPER = """\
layer(2, model_setting(learner, foil)). layer(2, model_setting(decoder, best)).
layer(2, model_setting(tokenisation, fine)). layer(2, model_setting(columns, [phrase, layer])).
layer(2, tags([outside, begin('R'), inside('R')])).
layer(2, learned(T, begin('R'), 0.9)) :- word(T, since).
layer(2, learned(T, inside('R'), 0.8)) :- column(T, 'phrase=DATE').
""" + "".join(
    f"layer(2, transition({a}, {b}, 0)).\n"
    for a in ("edge", "outside", "begin('R')", "inside('R')")
    for b in ("outside", "begin('R')", "inside('R')", "edge")
)


def test_a_constraint_is_named(source):
    model = Model(source + "forbidden(C, _) :- fragment_span(C, F, _), word(F, next).", "m.pl")
    result = explain(
        model, "On next Friday or Monday", expected="next Friday", words=["next", "Monday"]
    )
    assert [span.text for span in result.document.spans] == ["Friday", "Monday"]
    line = source.count("\n") + 1
    assert result.expected[0].verdict == f"the constraint at m.pl:{line} forbids it"
    overruled, monday = result.tokens
    assert "because a constraint rules out begin('DATE')" in overruled.report
    assert (monday.margin, monday.decisive, monday.otherwise) == (2.75, (9,), "outside")


@pytest.mark.parametrize(
    ("expected", "verdict", "margin"),
    [
        ((), "the model finds it", 1.5),
        ("Friday", "overlaps a stronger span", -1.0),
        ("payday", "it loses by 1.0", 1.0),
        ("payday or next", "it is no candidate", 1.0),
    ],
)
def test_fragments(expected, verdict, margin):
    (span,) = explain(Model(FRAGMENTS), "payday or next Friday", expected=expected).expected
    assert verdict in span.verdict
    assert span.contest.margin == margin == sum(term.amount for term in span.contest.terms)
    assert expected != "payday" or span.nearest[0].failed == 'word("payday", friday)'


def test_fragment_rules_in_english_and_the_toplevel(command, tmp_path):
    english = list_rules(Model(FRAGMENTS)).english
    assert english[1] == 'A fragment is a span of DATE if its last token is "friday".'
    (tmp_path / "m.pl").write_text(FRAGMENTS)
    result = command("consult", "m.pl", input='why("On next Friday", "next"). \ncovers(7).')
    assert "the model finds it" in result.stdout
    assert "On [next Friday]" in result.stdout


def test_layers(source, tmp_path):
    model = Model(source + UPPER)
    (layer,) = explain(model, "since next Friday", words="since").above
    assert [(t.text, t.tag) for t in layer.tokens] == [
        ("since", "begin('R')"),
        ("Friday", "inside('R')"),
    ]
    (layer,) = explain(model, "until next Friday", expected="until next Friday").above
    assert layer.expected[0].nearest[0].failed == 'word("until", since)'
    assert list(list_rules(model, tag="R").layer) == [2, 2]
    model.save(tmp_path / "m.pl")
    assert check_model(tmp_path / "m.pl").mistakes == []
    scores = write_report(model, [model.tag("since Friday")], tmp_path / "r.html")
    assert scores.exact.correct == 2


def test_a_fragment_of_one_token_in_english():
    rule = "learned(F, span('DATE'), 1.0, 1.0) :- fragment_span(F, T, T), word(T, noon)."
    english = list_rules(Model(FRAGMENTS + rule), word="noon").english[0]
    assert english.endswith('if it has fewer than 2 tokens and its first token is "noon".')


def test_a_near_miss_may_raise_an_error_without_its_guard(source):
    rule = "learned(T, single('DATE'), 1.0, 9.0) :- word(T, W), number(W), W > 1900."
    (why,) = explain(Model(source + rule), "Due payday", expected="payday").expected
    assert "number(payday), payday>1900" in [miss.failed for miss in why.nearest]
