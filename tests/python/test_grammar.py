import subprocess

import pytest
import rulechunk
from rulechunk import RulechunkError
from rulechunk.grammar import grammar


def in_bare_prolog(source, goal, tmp_path):
    (tmp_path / "g.pl").write_text(source, encoding="utf-8")
    done = subprocess.run(
        ["swipl", "-q", "-g", goal, "-t", "halt", "g.pl"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.stderr == ""
    return done.stdout


def test_a_grammar_of_noun_phrases_runs_and_derives_most_chunks(sample, tmp_path):
    result = grammar(rulechunk.load("np"), sample[1], productions=20)
    assert len(result.productions) <= 20
    assert result.coverage > 80 and result.agreement.f1 > 75
    assert f"derive {result.coverage:.1f}%" in str(result)
    goal = "spans([the/'DT', dog/'NN', is/'VBZ', it/'PRP', '.'/'.'], S), print(S)"
    assert in_bare_prolog(str(result), goal, tmp_path) == "[span('NP',0,2),span('NP',3,4)]"


def test_a_model_alone_gives_a_grammar_over_its_word_classes(sample, tmp_path):
    result = grammar(rulechunk.learn(sample[0], "foil", label_as="T"))
    goal = "spans([on, 'Thursday', for, 'nine', weeks], S), print(S)"
    assert in_bare_prolog(str(result), goal, tmp_path) == "[span('T',1,2),span('T',3,5)]"


def test_agreement_falls_where_context_decides():
    """The model tags `x` after `a` only, which no production can say."""
    data = [(["a", "x"], ["O", "B-L"])] * 6 + [(["b", "x"], ["O", "O"])] * 2
    result = grammar(rulechunk.learn(data, "foil"), data)
    assert [(each.body, each.frequency) for each in result.productions] == [(("word(x)",), 6)]
    assert (result.coverage, result.agreement) == (100, (6, 6, 8))


def test_awkward_words_stay_text(tmp_path):
    words = ["o'clock", "mañana", "1\\/2", "%", "[]", "|", "dynamic", "a\nb."]
    data = [([word, "and"], ["B-it's", "O"]) for word in words] * 4
    result = grammar(rulechunk.learn(data, "foil"), data)
    assert result.agreement.f1 == 100
    assert in_bare_prolog(str(result), "phrase(span(L), ['%']), write(L)", tmp_path) == "it's"


def test_words_that_are_prolog_operators_are_words():
    text = rulechunk.Document("a", "The dynamic table is a public table, as it is.")
    assert grammar(rulechunk.load("np"), [text]).coverage == 100


def test_no_phrases_is_named():
    with pytest.raises(RulechunkError, match="labels each token"):
        grammar(rulechunk.learn([(["a", "dog"], ["DT", "NN"])] * 3, "foil"))
    with pytest.raises(RulechunkError, match="finds no span"):
        grammar(rulechunk.load("timex"), [rulechunk.Document("a", "Nothing here.")])
