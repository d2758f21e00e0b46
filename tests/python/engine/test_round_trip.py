"""Learning and tagging through whichever bridge and SWI-Prolog the environment names."""

import rulechunk
from hypothesis import given, settings
from hypothesis import strategies as st

AWKWARD = ["año", "日本語", "🕐", "it's", "a\\b", '"', "%", "007", "[]", "שלום", "e\u0301", "X"]


@settings(max_examples=8, derandomize=True, deadline=None)
@given(st.text(st.characters(exclude_categories=["Z", "Cs", "Cc"]), min_size=1, max_size=6))
def test_any_word_is_learned_saved_and_found(tmp_path_factory, word):
    words = [word, *AWKWARD]
    corpus = [(["one", each, "two"], ["O", "B-Ñ", "O"]) for each in words]
    path = tmp_path_factory.mktemp("ü 'q'") / "模型.pl"
    rulechunk.learn([*corpus, (["one", "and", "two"], ["O"] * 3)] * 3).save(path)
    tagged = rulechunk.load(path).pipe(tokens for tokens, _ in corpus)
    assert [[(s.text, s.label) for s in d.spans] for d in tagged] == [[(w, "Ñ")] for w in words]


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.text(st.characters()))
def test_offsets_hold_after_any_text(noise):
    text = f"{noise}\n\nIt opened on March 3, 2011."
    last = rulechunk.load("timex").tag(text).spans[-1]
    assert last.text == text[last.start : last.end] == "March 3, 2011"


def test_every_learner_learns_the_sample(sample_model, sample):
    assert rulechunk.evaluate(sample_model, sample[0]).f1 > 50
