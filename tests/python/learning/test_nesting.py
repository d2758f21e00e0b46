import pickle
import random
from dataclasses import replace

import pytest
import rulechunk
from rulechunk.errors import InputError

NOUNS = ["cat", "king", "land", "bird", "dog", "owner", "house", "friend", "town", "book"]


def phrase(rng, depth):
    base = f"(NP (DT {rng.choice(['the', 'a'])}) (NN {rng.choice(NOUNS)}))"
    return base if depth == 1 else f"(NP {phrase(rng, depth - 1)} (PP (IN of) {base}))"


@pytest.fixture(scope="module")
def trees(tmp_path_factory):
    rng = random.Random(0)
    path = tmp_path_factory.mktemp("trees") / "trees.mrg"
    lines = [
        f"(S {phrase(rng, one)} (VP (VBD saw) {phrase(rng, other)}) (. .))"
        for one, other in (rng.choices([1, 2, 3], k=2) for _ in range(40))
    ]
    path.write_text("\n".join(lines))
    return path


@pytest.fixture(scope="module")
def model(trees):
    return rulechunk.learn(trees, "foil", only=["NP"])


def found(model, text="the cat of a king of the land saw a bird ."):
    words = text.split()
    pos = [{"the": "DT", "a": "DT", "of": "IN", "saw": "VBD", ".": "."}.get(w, "NN") for w in words]
    return [span.text for span in model.tag(words, pos=pos).spans]


NESTED = [
    "the cat of a king of the land",
    "the cat of a king",
    "the cat",
    "a king",
    "the land",
    "a bird",
]


def edited(model, clauses):
    return rulechunk.Model(model.source.replace("end_of_model.", f"{clauses}\nend_of_model."))


def test_every_learner_finds_nested_spans_with_the_outer_first(trees, learner):
    model = rulechunk.learn(trees, learner, only=["NP"])
    assert len(model.layers) == 3
    assert found(model) == NESTED
    by_depth = rulechunk.evaluate(model, trees).exact_by_depth
    assert [counts.f1 for counts in by_depth.values()] == [100] * 3


def test_the_same_data_gives_the_same_file_which_pickles(trees, model):
    assert rulechunk.learn(trees, "foil", only=["NP"]).source == model.source
    assert found(pickle.loads(pickle.dumps(model))) == NESTED


def test_layers_serve_several_labels_and_fragments(trees):
    model = rulechunk.learn(trees, "foil", examples="fragments")
    assert model.labels == ["NP", "PP", "S", "VP"]
    assert rulechunk.evaluate(model, trees).f1 > 90


def test_batches_do_not_change_the_spans(trees, model, monkeypatch):
    documents = rulechunk.read_corpus(trees) * 2
    whole = list(model.pipe(documents))
    monkeypatch.setattr(rulechunk.batches.in_batches, "__defaults__", (100,))
    assert list(model.pipe(documents)) == whole


def test_a_corpus_that_is_scored_on_outermost_spans_stays_flat(trees):
    corpus = [replace(document, outermost_only=True) for document in rulechunk.read_corpus(trees)]
    model = rulechunk.learn(corpus, "foil", only=["NP"])
    assert len(model.layers) == 1
    assert found(model) == ["the cat of a king of the land", "a bird"]


def test_the_most_rules_are_shared_by_the_layers(trees):
    model = rulechunk.learn(trees, only=["NP"], max_rules=12)
    assert model.size <= 12
    assert len(model.layers) > 1


def test_an_edit_to_an_upper_layer_is_obeyed(model):
    veto = "layer(3, learned(T, outside, 1.0)) :- word(T, cat).\n" * 20
    assert NESTED[0] not in found(edited(model, veto))


def test_a_constraint_sees_the_words_and_not_their_heads(model):
    spans = found(edited(model, "forbidden(C, _) :- \\+ length_less_than(C, 6)."))
    assert "the cat of a king" in spans
    assert max(len(span.split()) for span in spans) == 5


@pytest.mark.parametrize(
    ("clause", "cause"),
    [
        ("layer(7, tags([outside])).", "layer 7 should be layer 4"),
        ("layer(4, tags([outside])).", "has no model_setting"),
        ("layer(2, learned(T, outside, 1.0)) :- shell(T).", "shell/1 is not a predicate"),
        ("layer(2, helper(x)).", "not a valid layer fact"),
    ],
)
def test_a_mistake_in_a_layer_has_its_line(model, clause, cause):
    with pytest.raises(InputError, match=cause) as error:
        edited(model, clause)
    assert error.value.line == model.source.count("\n")
