import json

from rulechunk import Model, compare, cross_validate, evaluate, learn, split_folds

GOLD = "Due O\npayday B-DATE\n\nBlack O\nMonday O\n\nat O\nnoon O\n\nthis B-DATE\nweek I-DATE\n"
EDIT = """
learned(T, single('DATE'), 1, 9) :- word(T, W), memberchk(W, [payday, noon, week]).
learned(T, outside, 1, 9) :- prev(T, U), word(U, black).
"""


def test_changes_are_sorted_by_their_effect(small, command, tmp_path):
    (tmp_path / "gold.txt").write_text(GOLD)
    edited = Model(small.source + EDIT)
    edited.save(tmp_path / "new.pl")
    comparison = compare(*(evaluate(model, tmp_path / "gold.txt") for model in (edited, small)))
    assert comparison.changed[["kind", "was", "now"]].to_numpy().tolist() == [
        ["fixed", "nothing", "[payday]DATE"],
        ["fixed", "[Monday]DATE", "nothing"],
        ["broken", "nothing", "[noon]DATE"],
        ["still wrong", "nothing", "[week]DATE"],
    ]
    output = command("evaluate", "new.pl", "gold.txt", "--against", "small.pl").stdout
    assert "Changes: 1 broken, 2 fixed, 1 still wrong" in output
    assert "now [week]DATE, gold [this week]DATE" in output


def test_cross_validation_scores_each_document_once_and_unseen(sample):
    corpus = sample[0][:12]
    result = cross_validate(corpus, "foil", folds=3, seed=1, label_as="T")
    assert sorted(d.id for d in result.scores.gold) == sorted(d.id for d in corpus)
    assert result.scores.exact.correct == sum(fold.exact.correct for fold in result.folds)
    training, test = split_folds(corpus, 3, 1)[0]
    assert (
        result.folds[0].exact == evaluate(learn(training, "foil", seed=1, label_as="T"), test).exact
    )


def test_crossvalidate_command(sample, command):
    files = [document.source for document in sample[0][:6]]
    output = command("crossvalidate", *files, "--folds", "2", "--learner", "foil", "--json").stdout
    figures = json.loads(output)
    assert figures["gold"] == sum(len(document.spans) for document in sample[0][:6])
    assert sum(fold["correct"] for fold in figures["folds"]) == figures["correct"] > 0
