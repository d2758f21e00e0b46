import subprocess

import pytest
import rulechunk
from rulechunk import RulechunkError, engine
from rulechunk.resources import PROLOG
from rulechunk.task_export import write_task

CONLL = """\
The DT B-NP
pound NN I-NP
fell VBD B-VP
1\\/2 CD B-NP

Señor NNP B-NP
O'Neil NNP I-NP
rose VBD B-VP
"""


@pytest.fixture
def corpus(tmp_path):
    (tmp_path / "c.conll").write_text((CONLL + "\n") * 3, encoding="utf-8")
    return rulechunk.read_corpus(tmp_path / "c.conll")


def test_aleph_examples_are_the_papers(corpus, tmp_path):
    write_task(corpus, "aleph", tmp_path / "np.b", only=["NP"])
    positives, negatives = (
        (tmp_path / f"np.{end}").read_text("utf-8").splitlines() for end in "fn"
    )
    assert positives[2] == "tag([w(pound,nn,i),w(the,dt,b)],w(fell,vbd),[w('1\\\\/2',cd)],o)."
    flips = {(a[-3], b[-3]) for a, b in zip(positives, negatives, strict=True)}
    assert {("b", "o"), ("i", "o")} < flips <= {("b", "o"), ("i", "o"), ("o", "b"), ("o", "i")}
    assert "naive(vbd, o)." in (tmp_path / "np.b").read_text("utf-8")


@pytest.mark.parametrize("only", [["NP"], []])
def test_relational_scores_agree_with_induce(corpus, tmp_path, only):
    stem, file = tmp_path / "np", tmp_path / "theory.pl"
    write_task(corpus, "aleph", stem, only=only)
    test = rulechunk.induce(stem, test=stem, output=file).test
    scores = engine.call("text/tag_relation", "relation_scores", str(file), str(stem))
    assert scores["theory"] == [test.tp, test.tn]
    assert scores["positives"] == sum(scores["tags"]) == test.tp == 21


def test_a_relation_gives_several_bracketings(tmp_path):
    (tmp_path / "t.pl").write_text(
        "tag(_, w(_, nn), _, b). tag(_, w(_, nn), _, i). naive(vbd, o). naive(cd, i).\n"
    )
    goal = "forall(bracketing([w(a,nn), w(b,nn), w(c,vbd), w(d,cd)], B), writeln(B))"
    files = [PROLOG / "text/tag_relation.pl", tmp_path / "t.pl"]
    done = subprocess.run(
        ["swipl", "-q", "-g", goal, "-t", "halt", *files], capture_output=True, text=True
    )
    assert done.stdout.split() == ["[[a],[b],c,[d]]", "[[a,b],c,[d]]"]


def test_the_foil_task_has_every_token_and_can_be_learned(corpus, tmp_path):
    write_task(corpus, "foil", tmp_path / "np.d", only=["NP"])
    text = (tmp_path / "np.d").read_text("ascii")
    assert "*l1_word_pound(Token) #\nt3\nt10\nt17\n.\n" in text
    # With negations, the greedy search meets a plateau on these seven words.
    train = rulechunk.induce(tmp_path / "np.d", settings={"negation": False}).train
    assert (train.tp, train.fp, train.fn, train.tn) == (21, 0, 0, 42)


def test_the_corpus_is_never_overwritten(tmp_path):
    (tmp_path / "c.f").write_text(CONLL, encoding="utf-8")
    corpus = rulechunk.read_corpus(tmp_path / "c.f", format="conll")
    with pytest.raises(RulechunkError, match="part of the corpus"):
        write_task(corpus, "aleph", tmp_path / "c")
    assert (tmp_path / "c.f").read_text("utf-8") == CONLL
