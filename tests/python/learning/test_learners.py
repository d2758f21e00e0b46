"""What every learner must do."""

import pickle
import re
import subprocess
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
import rulechunk
from rulechunk import RulechunkError, progress
from rulechunk.resources import PROLOG

SAMPLE = Path(__file__).parents[3] / "facts/sample"


def corpus(*sentences):
    """Sentences in `word/TAG` notation; a bare word is O."""
    pairs = [[(*word.rsplit("/", 1), "O")[:2] for word in line.split()] for line in sentences]
    return [([word for word, _ in line], [tag for _, tag in line]) for line in pairs]


def found(model, text):
    return [span.text for span in model.tag(text).spans]


def test_it_finds_held_out_spans(sample_model, sample):
    assert rulechunk.evaluate(sample_model, sample[1]).f1 > 75


def test_spans_point_into_the_text(sample_model):
    (span,) = sample_model.tag("\n\nWe left on Friday.").spans
    assert (span.start, span.end, span.text, span.label) == (13, 19, "Friday", "DATE")
    assert 0.5 < span.confidence <= 1


def test_gold_spans_never_reach_decoding(sample_model, sample):
    blank = [replace(document, spans=()) for document in sample[1]]
    assert list(sample_model.pipe(sample[1])) == list(sample_model.pipe(blank))


def test_a_saved_or_pickled_model_tags_alike(sample_model, sample, tmp_path):
    sample_model.save(tmp_path / "it's a model.pl")
    for copy in (
        rulechunk.load(tmp_path / "it's a model.pl"),
        pickle.loads(pickle.dumps(sample_model)),
    ):
        assert list(copy.pipe(sample[1])) == list(sample_model.pipe(sample[1]))


def test_another_process_writes_the_same_file(sample_model, learner, command, tmp_path):
    command("learn", SAMPLE / "train", "-o", "m.pl", "--learner", learner, PYTHONHASHSEED="7")
    assert (tmp_path / "m.pl").read_text("utf-8") == sample_model.source


def test_the_counts_are_those_of_resolution_in_bare_prolog(sample_model, command, tmp_path):
    sample_model.save(tmp_path / "m.pl")
    made = command("facts", SAMPLE / "train", "--model", "m.pl", "-o", "facts.pl")
    assert made.returncode == 0, made.stderr
    goal = """
        forall(gold(T, G), assertz(tag(T, G))),
        forall(( member(Head, [learned(T, H, _), learned(T, H, _, _)]),
                 current_predicate(_, Head), clause(Head, Body) ),
               ( findall(G, ( gold(T, G), once(Body) ), Golds),
                 ( current_predicate(tag_group/2), tag_group(H, Tags) -> true ; Tags = [H] ),
                 aggregate_all(count, ( member(G, Golds), memberchk(G, Tags) ), Right),
                 length(Golds, Covered),
                 format('~d of ~d~n', [Right, Covered]) ))"""
    files = [PROLOG / "text/background.pl", "m.pl", "facts.pl"]
    counted = subprocess.run(
        ["swipl", "-q", "-g", goal, "-t", "halt", *files],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert counted.stderr == ""
    stated = re.findall(r"^% (\d+ of \d+) in training", sample_model.source, re.MULTILINE)
    assert len(stated) == sample_model.size
    assert counted.stdout.splitlines() == stated


def test_a_noisy_rule_is_kept_with_its_counts(learner):
    model = rulechunk.learn(
        corpus(*["on Friday/B-X ."] * 9, "on Friday .", *["on time ."] * 9), learner
    )
    assert found(model, "on Friday .") == ["Friday"]
    assert "% 9 of 10 in training" in model.source


def test_models_do_not_leak_into_each_other(learner):
    first = corpus(*["Friday/B-X red", "red Friday/B-X"] * 5)
    second = corpus(*["Friday red/B-X", "red/B-X Friday"] * 5)
    before = rulechunk.learn(second, learner).source
    a, b = rulechunk.learn(first, learner), rulechunk.learn(second, learner)
    assert (found(a, "red Friday"), found(b, "red Friday")) == (["Friday"], ["red"])
    assert b.source == before


def test_awkward_tokens_and_labels_survive(learner, tmp_path):
    words = ["mañana", "o'clock", "1\\/2", "X", "_", "%", "007", "[]", "true", "a\nb.", "'$VAR'"]
    label = "it's \\ %"
    data = [([word, "and", "so"], [f"B-{label}", "O", "O"]) for word in words]
    data += [(["but", "and", "so"], ["O", "O", "O"])]
    rulechunk.learn(data * 4, learner).save(tmp_path / "m.pl")
    model = rulechunk.load(tmp_path / "m.pl")
    for word in words:
        assert [(s.text, s.label) for s in model.tag([word, "and", "so"]).spans] == [(word, label)]


def test_labels_with_no_scheme_go_one_to_a_token(learner):
    model = rulechunk.learn(corpus(*["the/DT dog/NN food/NN", "a/DT cat/NN"] * 5), learner)
    assert [span.label for span in model.tag("a dog food").spans] == ["DT", "NN", "NN"]


def test_an_unseen_word_is_tagged_like_its_classmates(learner, tmp_path):
    colours, others = "red blue green pink gold", "old big tall cheap warm"
    (tmp_path / "colour.txt").write_text("\n".join([*colours.split(), "mauve"]))
    data = corpus(
        *(f"a {c}/B-C car" for c in colours.split()), *(f"a {o} car" for o in others.split())
    )
    model = rulechunk.learn(data * 2, learner, lexicons=[tmp_path / "colour.txt"])
    (tmp_path / "colour.txt").unlink()
    assert found(rulechunk.Model(model.source), "a mauve car , a fast car") == ["mauve"]


BACKGROUND = """
:- modeb(1, palindrome(+word)).
:- modeb(1, spin(+token)).
:- modeb(1, last_token(+token, -token)).
palindrome(Word) :- atom_chars(Word, Chars), reverse(Chars, Chars).
spin(T) :- spin(T).
last_token(T, U) :- ( next(T, V) -> last_token(V, U) ; U = T ).
"""


def test_background_predicates_are_used_and_carried(learner, tmp_path, caplog):
    (tmp_path / "b.pl").write_text(BACKGROUND)
    words = ["level", "noon", "radar", "civic", "kayak", "refer"]
    words += ["table", "chair", "river", "stone", "lemon", "crisp"]
    data = corpus(
        *(
            f"{word}/{'B-P' if word == word[::-1] and end == 'yes' else 'O'} is it so or not {end}"
            for word in words
            for end in ("yes", "no")
        )
    )
    model = rulechunk.Model(
        rulechunk.learn(data * 2, learner, background=[tmp_path / "b.pl"]).source
    )
    lines = ["rotor is it so or not yes", "rotor is it so or not no", "motor is it so or not yes"]
    assert [found(model, line) for line in lines] == [["rotor"], [], []]
    assert "spin does not terminate" in caplog.text


def test_max_rules_holds_and_still_tags(sample, learner):
    model = rulechunk.learn(sample[0], learner, label_as="T", max_rules=25)
    assert model.size <= 25
    assert rulechunk.evaluate(model, sample[1]).f1 > 60


def test_ctrl_c_keeps_the_rules_so_far(sample):
    def interrupt(label, done, total):
        if done == 3:
            raise KeyboardInterrupt

    with progress.listening(interrupt), pytest.raises(rulechunk.Interrupted) as stop:
        rulechunk.learn(sample[0])
    assert rulechunk.evaluate(stop.value.model, sample[1]).f1 > 50


def test_the_time_limit_keeps_the_rules_so_far(sample, caplog):
    model = rulechunk.learn(sample[0], time_limit=1e-6)
    assert model.size > 0
    assert "time limit" in caplog.text


def test_surer_spans_are_more_often_right(sample):
    model = rulechunk.learn(sample[0][:12])
    scores = [rulechunk.evaluate(model, sample[0][12:], min_confidence=p) for p in (0, 0.6, 0.8)]
    assert all(a.precision < b.precision and a.recall > b.recall for a, b in pairwise(scores))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"learner": "svm"}, "choose from weighted, foil, progol"),
        ({"time_limit": 0}, "above 0"),
        ({"max_rules": 0}, "at least 1"),
        ({"only": ["Y"]}, "Y"),
        ({"columns": ["lemma"]}, "no column 'lemma'"),
        ({"settings": {"l3": 1}}, "the settings are l1, l2"),
        ({"learner": "foil", "settings": {"l3": 1}}, "the settings are .*minpos"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(RulechunkError, match=cause):
        rulechunk.learn(corpus("on Friday/B-X"), **options)


def test_only_outside_tags_is_nothing_to_learn(learner):
    with pytest.raises(RulechunkError, match="nothing to learn"):
        rulechunk.learn(corpus("on time", "at last"), learner)


def test_weighted_rules_remember_more_rare_words_than_the_search_has_seeds():
    random = Random(5)
    words = list({"".join(random.choices("bcdfgklmnprst", k=9)): None for _ in range(6000)})
    names = set(words[::2])
    sentences = [["see", word, "now"] for word in words] * 2
    tags = [["O", "B-X" if word in names else "O", "O"] for _, word, _ in sentences]
    model = rulechunk.learn((sentences, tags), settings={"blind": 0})
    assert rulechunk.evaluate(model, (sentences, tags)).f1 > 99
