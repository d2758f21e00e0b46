import re
import subprocess

import pytest
import rulechunk
from rulechunk.errors import RulechunkError
from rulechunk.learning import fragment_set
from rulechunk.resources import PROLOG


@pytest.fixture(scope="module")
def model(sample, learner):
    return rulechunk.learn(sample[0], learner, examples="fragments")


def test_every_learner_finds_typed_spans(sample, model):
    assert model.settings.examples == "fragments"
    assert rulechunk.evaluate(model, sample[1]).f1 > 55
    spans = model.tag("They met on Friday and talked for three hours.").spans
    assert [(span.text, span.label) for span in spans] == [
        ("Friday", "DATE"),
        ("three hours", "DURATION"),
    ]
    assert all(0.5 < span.confidence <= 1 for span in spans)
    assert model.tag("").spans == ()


def test_the_same_data_gives_the_same_file(sample, learner):
    first, second = (rulechunk.learn(sample[0][:8], learner, examples="fragments") for _ in "12")
    assert first.source == second.source


def test_bare_prolog_counts_what_the_learner_counted(model, command, tmp_path, request):
    model.save(tmp_path / "model.pl")
    train = request.config.rootpath / "facts/sample/train"
    assert command("facts", train, "--model", "model.pl", "-o", "facts.pl").returncode == 0
    head = "learned(F, _, _, _)" if model.settings.decoder == "weights" else "learned(F, _, _)"
    goal = f"""
        model_setting(lengths, [Least, Most]),
        findall(F, ( trigger(T), Low is T - Most, between(Low, T, A), may_open(A),
                     between(Least, Most, N), B is A + N - 1, B >= T, may_close(B), F = A-B,
                     forall(between(A, B, V), word(V, _)),
                     forall((contains_token(F, U), A < U, U < B), may_join(U)) ), All),
        sort(All, Candidates),
        forall(clause({head}, Body),
               ( aggregate_all(count, (member(F, Candidates), once(Body)), Count), writeln(Count) ))
    """
    files = [PROLOG / "text/background.pl", "model.pl", "facts.pl"]
    run = subprocess.run(
        ["swipl", "--on-warning=status", "-g", goal, "-t", "halt", *files],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=True,
    )
    assert run.stdout.split() == re.findall(r"^% \d+ of (\d+) in training", model.source, re.M)


def test_rules_can_use_background_knowledge(tmp_path):
    (tmp_path / "b.pl").write_text(
        ":- modeb(1, even(+word)).\neven(W) :- atom_number(W, N), N mod 2 =:= 0.\n"
    )
    corpus = [
        (["room", str(n), "is", "free"], ["B", "I", "O", "O"] if n % 2 == 0 else ["O"] * 4)
        for n in range(1000, 1080)
    ]
    model = rulechunk.learn(corpus, "foil", examples="fragments", background=[tmp_path / "b.pl"])
    assert "even(" in model.source.split("%% Background")[0]
    assert [span.text for span in model.tag("room 7777 or room 8888").spans] == ["room 8888"]


def test_a_fragment_that_is_asked_for_its_word_is_refused_by_line(sample, tmp_path):
    source = rulechunk.learn(sample[1], "foil", examples="fragments").source
    (tmp_path / "m.pl").write_text(source + "learned(F, span('DATE'), 1.0) :- word(F, payday).\n")
    line = source.count("\n") + 1
    with pytest.raises(rulechunk.InputError, match=rf"m.pl:{line}: word/2 is about a token"):
        rulechunk.load(tmp_path / "m.pl")


def test_too_many_candidates_are_refused(sample, monkeypatch):
    monkeypatch.setattr(fragment_set, "MOST_CANDIDATES", 50)
    with pytest.raises(RulechunkError, match="more than 50 candidate fragments"):
        rulechunk.learn(sample[0], examples="fragments")


def test_unknown_examples_are_refused(sample):
    with pytest.raises(RulechunkError, match="choose from tokens, fragments"):
        rulechunk.learn(sample[0], examples="spans")


def test_biases_count_among_the_most_rules(sample):
    assert rulechunk.learn(sample[0][:8], examples="fragments", max_rules=10).size <= 10


def test_a_bias_is_enough_when_every_candidate_is_a_span():
    model = rulechunk.learn([(["on", "Friday"], ["O", "B"])], examples="fragments")
    assert [span.text for span in model.tag("on Friday").spans] == ["Friday"]
