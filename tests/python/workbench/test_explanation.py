import json
import re

import pytest
import rulechunk
from rulechunk import Model, RulechunkError, explain
from rulechunk.explaining import explain_errors

TEXT = "We may leave next Friday, or at 5 pm two weeks later."


def without(model, lines):
    """The model less the rules that start on these lines."""
    kept, deleting = [], False
    for number, line in enumerate(model.source.split("\n"), 1):
        deleting |= number in lines
        kept.append("" if deleting else line)
        deleting &= not line.endswith(".")
    return Model("\n".join(kept))


def test_names_rules_facts_weights_and_runner_up(small):
    (token,) = explain(small, "See you Friday", words="friday").tokens
    assert (token.tag, token.runner_up, token.margin) == ("single('DATE')", "outside", 2.75)
    assert token.rules == ((9, "single('DATE')", 3.0, 'class("Friday", weekday)'),)
    assert (token.decisive, token.otherwise) == ((9,), "outside")
    assert "Decisive: small.pl:9." in token.report


def test_margins_are_the_taggers_own(sample_model):
    result = explain(sample_model, TEXT)
    ((_, chunks, margins),) = sample_model.chunks([result.document])
    assert chunks
    for (first, end, _), margin in zip(chunks, margins, strict=True):
        least = min(token.margin for token in result.tokens[first:end])
        assert min(round(least * 1000), 12_000) == margin


@pytest.mark.parametrize("top", [1, None])
def test_printed_figures_add_up_to_the_margin(sample_model, top):
    for token in explain(sample_model, TEXT, top=top).tokens:
        figures = re.findall(r"^ +([+-]\d+\.\d+)  ", token.report, re.MULTILINE)
        assert sum(map(float, figures)) == pytest.approx(token.margin, abs=1e-6)


def test_sum_consensus_adds_confidences(sample):
    source = rulechunk.learn(sample[0][:10], "foil").source
    model = Model(re.sub(r"decoder, \w+", "decoder, sum", source))
    tokens = explain(model, TEXT).tokens
    token = max(tokens, key=lambda token: token.margin)
    support = [rule.strength for rule in token.rules if rule.head == token.tag]
    against = [rule.strength for rule in token.rules if rule.head == token.runner_up]
    assert len(support) > 1
    assert token.margin == pytest.approx(sum(support) - sum(against))


def test_deleting_the_decisive_rules_changes_the_decision(sample_model):
    decided = [token for token in explain(sample_model, TEXT).tokens if token.decisive]
    assert decided
    for token in decided[:3]:
        after = explain(without(sample_model, token.decisive), TEXT).tokens[token.index]
        assert after.tag == token.otherwise != token.tag
        assert not {rule.line for rule in after.rules} & set(token.decisive)


def test_missing_span_has_nearest_rule_and_failed_literal(small):
    (span,) = explain(small, "Due this Friday", expected="this Friday").expected
    assert span.tags == ("begin('DATE')", "last('DATE')")
    assert span.contest.margin == 4.25
    miss = span.nearest[0]
    assert (miss.line, miss.failed) == (10, 'word("this", next)')
    assert miss.held == 'next("this", "Friday"), class("Friday", weekday)'
    assert miss.instead == 'word("this", this)'


@pytest.mark.parametrize(
    ("expected", "found"),
    [
        ("payday", ["payday", "Friday"]),
        ("payday or", ["payday or", "Friday"]),
        (("Friday", "O"), []),
    ],
)
def test_the_offered_remedy_works(small, expected, found):
    text = "Due payday or Friday."
    (span,) = explain(small, text, expected=expected).expected
    edited = Model(small.source + "\n".join(span.remedy))
    assert [span.text for span in edited.tag(text).spans] == found
    assert explain(edited, text, expected=expected).expected[0].contest is None


def test_every_error_of_every_learner_is_explained(sample, sample_model):
    count = min(5, len(rulechunk.evaluate(sample_model, sample[1]).error_list))
    results = list(explain_errors(sample_model, sample[1], range(1, count + 1)))
    assert len(results) == count > 0
    assert all(result.expected[0].contest.margin >= 0 for result in results)


@pytest.mark.parametrize(
    ("expected", "cause"),
    [
        ("Tuesday", "is not in the text"),
        ("Fri", "the tokens there are 'Friday'"),
        ("Friday. We", "a sentence ends after '.'"),
        (("Friday", "DAET"), "did you mean 'DATE'"),
    ],
)
def test_says_why_a_span_cannot_be_asked_for(small, expected, cause):
    with pytest.raises(RulechunkError, match=cause):
        explain(small, "Come on Friday. We wait.", expected=expected)


def test_awkward_tokens_stay_as_they_are(small):
    forms = ["mañana", "o'clock", "1\\/2", "X", "_", "%", "007", "[]", "true", '"', "~w", "<b>"]
    result = explain(small, forms)
    assert [token.text for token in result.tokens] == forms
    assert all(token.report.startswith(f'"{token.text}"  outside') for token in result.tokens)
    assert "<b>" not in result._repr_html_()
    assert list(result.votes.text.unique()) == forms


def test_empty_text_has_nothing_to_explain(small):
    assert explain(small, " ").tokens == ()


def test_command_explains_text_and_numbered_errors(small, command, tmp_path):
    result = command("explain", "small.pl", "--text", "Adiós. On Friday.", "--json", LC_ALL="C")
    first, second = map(json.loads, result.stdout.splitlines())
    assert first["text"] == "Adiós."
    assert second["tokens"][1]["decisive"] == [9]
    (tmp_path / "gold.txt").write_text("Due O\npayday B-DATE\n")
    listing = command("evaluate", "small.pl", "gold.txt", "--errors", "3")
    advised = listing.stderr.split("rulechunk ")[1].split()
    output = command(*advised).stdout
    assert output.startswith("1. gold")
    assert 'fails: class("payday", weekday)' in output


def test_a_long_sentence_is_explained_only_in_part(small):
    forms = ["so"] * 400 + ["Friday"]
    with pytest.raises(RulechunkError, match="choose some with --word"):
        explain(small, forms)
    assert explain(small, forms, words="Friday").tokens[0].decisive == (9,)
