"""A model is data: whatever a rule file says, it gets a quick error and does nothing else."""

import random
import re

import pytest
from rulechunk.errors import InputError, RulechunkError
from rulechunk.model import Model

START = """\
rulechunk_format(1). model_setting(learner, foil). model_setting(decoder, best).
model_setting(tokenisation, fine). tags([outside, begin(x)]). end_of_model.
transition(edge, outside, 0). transition(outside, outside, 0). transition(begin(x), outside, 0).
transition(edge, begin(x), 0). transition(outside, begin(x), 0).
"""
LINE = START.count("\n") + 1
RULE = "learned(T, begin(x), 1.0) :- word(T, due), "
TOUCH = "open(marker, write, _)"
DOUBLE = "d(0, X, X). d(N, X, Z) :- N > 0, M is N - 1, %s, d(M, Y, Z). "

REFUSED = {
    "directive": (f":- {TOUCH}.", "only facts and rules"),
    "conditional": (f":- if({TOUCH}). :- endif.", "only facts and rules"),
    "query": (f"?- {TOUCH}.", "only facts and rules"),
    "plain": (f"{RULE}{TOUCH}.", "open/3 is not"),
    "halt": (f"{RULE}halt.", "halt/0 is not"),
    "qualified goal": (f"{RULE}system:{TOUCH}.", r"/2 is not"),
    "qualified head": ("user:portray(_) :- true.", "only facts and rules"),
    "variable": (f"{RULE}G = {TOUCH}, G.", "a variable cannot"),
    "call": (f"{RULE}call({TOUCH}).", "call/1 is not"),
    "aggregate": (f"{RULE}aggregate_all(count, {TOUCH}, _).", "open/3 is not"),
    "caret": (f"{RULE}aggregate_all(count, X^{TOUCH}, X).", "/2 is not"),
    "own bar": (f"'|'(_, _). {RULE}({TOUCH} | true).", "only facts and rules"),
    "own at": (f"@(_, _). {RULE}@({TOUCH}, user).", "only facts and rules"),
    "own call": (
        f"call({'_, ' * 11}_). {RULE}call({'call, ' * 8}open, marker, write, _).",
        "built in",
    ),
    "own catch": (f"catch(_, _, _). {RULE}catch({TOUCH}, _, true).", "built in"),
    "single sided": (f"?=>(p(_), {TOUCH}). {RULE}p(T).", "only facts and rules"),
    "grammar": (f"p --> {{{TOUCH}}}.", "only facts and rules"),
    "expansion": (f"goal_expansion(_, {TOUCH}).", "built in"),
    "quasi-quotation": (f"{RULE}X = {{|string(X)||a|}}.", "quasi-quotation"),
    "dict": (f"{RULE}_{{a: 1}}.put(b, 2).", "is not"),
    "helper on tags": (f"p(T) :- prev(T, U), tag(U, outside). {RULE}p(T).", "cannot use tag/2"),
    "loop": (f"p(T) :- p(T). {RULE}p(T).", "does not terminate"),
    "endless relation": (f"p(T, U) :- p(U, T). {RULE}p(T, U), word(U, a).", "does not terminate"),
    "endless rule": (f"{RULE}between(1, inf, _), fail.", "does not terminate"),
    "endless constraint": ("forbidden(C, L) :- forbidden(C, L). " + RULE + "true.", "terminate"),
    "exponential": (f"p(0). p(s(N)) :- p(N), p(N). {RULE}p({'s(' * 60}0{')' * 60}).", "terminate"),
    "slow steps": (
        f"{RULE}length(A, 900000), length(B, 900000), between(1, inf, _), A = B, fail.",
        "too much time",
    ),
    "many copies": (f"{RULE}length(L, 99999), findall(L, between(1, inf, _), _).", "or memory"),
    "power": (f"{RULE}_ is 9 ** (9 ** 9).", "number .* over the limit"),
    "compared power": (f"{RULE}1 < 9 ^ 9 ^ 9.", "number .* over the limit"),
    "summed power": (f"{RULE}sum_list([9 ^ 9 ^ 9], _).", "number .* over the limit"),
    "aggregated power": (f"{RULE}aggregate_all(max(9 ^ 9 ^ 9), true, _).", "over the limit"),
    "length power": (f"{RULE}length_less_than(T-T, 9 ^ 9 ^ 9).", "integer"),
    "squaring": (DOUBLE % "Y is X * X" + f"{RULE}d(60, 3, _).", "number .* over the limit"),
    "shared sum": (DOUBLE % "Y = X + X" + f"{RULE}d(60, 1, E), _ is E.", "terminate"),
    "shared culprit": (DOUBLE % "Y = X + X" + f"{RULE}d(60, 1, E), succ(E, _).", "integer"),
    "doubling": (DOUBLE % "atom_concat(X, X, Y)" + f"{RULE}d(60, a, _).", "text .* over the"),
    "long list": (f"{RULE}length(_, 10000000000).", "list .* over the limit"),
    "wide term": (f"{RULE}functor(_, f, 10000000000).", "list .* over the limit"),
    "cyclic sum": (f"{RULE}X = X + 1, _ is X.", "terminate"),
    "cyclic list": (f"{RULE}L = [a|L], member(b, L).", "terminate"),
    "deep": (f"p({'f(' * 10**6}a{')' * 10**6}).", "10,000 brackets"),
    "deep among quotes": (f"p(0'', {'f(a,' * 10**5}a{')' * 10**5}, 0'').", "10,000 brackets"),
    "long body": (f"{RULE}{'true, ' * 10**5}true.", "1,000 goals"),
    "long number": (f"p({'9' * 10**6}).", "20,000 characters"),
    "many tags": (f"tags([{','.join(f'begin(t{n})' for n in range(5000))}]).", "1,001 tags"),
    "many rules": ("learned(_, outside, 1). " * 100_001, "100,000 rules"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_it_is_refused_with_its_line(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    clauses, cause = REFUSED[name]
    with pytest.raises(InputError, match=rf"^m\.pl:{LINE}: .*{cause}"):
        Model(f"{START}{clauses}\n", "m.pl").tag("Due now.")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "body",
    [
        "X is 2 ** 10 + max(1, 7 mod 4) / 2, X =:= 1025.5, 1 < 2",
        "aggregate_all(sum(N * 2), member(N, [1, 2]), 6), aggregate_all(count, next(T, _), 1)",
        "aggregate_all(max(N, W), member(N-W, [1-a, 2-b]), max(2, b)), max_list([1, 3], 3)",
        "atom_concat(A, B, ab), A == a, atomic_list_concat([A, B], -, 'a-b'), length([_], 1)",
        "atomic_list_concat([a, b], -, 'a-b'), sub_atom(due, 1, 1, _, u), functor(f(_), f, 1)",
    ],
)
def test_guarded_built_ins_keep_their_meaning(body):
    assert [span.text for span in Model(f"{START}{RULE}{body}.").tag("Due now.").spans] == ["Due"]


def test_a_helper_may_have_a_librarys_name():
    model = Model(f"{START}sum_list(a, b). succ(a, b). {RULE}sum_list(a, X), succ(a, X).")
    assert len(model.tag("Due now.").spans) == 1


def test_a_large_class_may_be_full_of_brackets():
    entries = ", ".join(f"'o\\'town ({number})'" for number in range(11_000))
    assert len(Model(f"{START}word_class(town, [{entries}]).").classes["town"]) == 11_000


@pytest.mark.parametrize("rest", ["", "some <new> syntax {"])
def test_a_newer_format_is_refused_by_name(rest):
    with pytest.raises(InputError, match=r"^m\.pl:2: .*format 2, .* up to 1; upgrade"):
        Model("% Heading\n" + START.replace("format(1)", "format(2)") + rest, "m.pl")


@pytest.mark.parametrize(
    "arguments",
    [("explain", "--text", "Due now."), ("evaluate", "gold.conll"), ("rules",), ("check",)],
)
def test_other_commands_are_guarded_too(command, tmp_path, arguments):
    name = "power" if len(arguments) > 1 else "deep"
    (tmp_path / "m.pl").write_text(f"{START}{REFUSED[name][0]}\n")
    (tmp_path / "gold.conll").write_text("Due B-x\nnow O\n")
    result = command(arguments[0], "m.pl", *arguments[1:])
    assert result.returncode == 1
    assert re.search(rf"m\.pl:{LINE}: .*over the limit", result.stderr + result.stdout)


def test_a_damaged_rule_file_loads_or_is_refused_in_words():
    pieces = re.findall(r"\w+|\s+|.", f"{START}word_class(c, [due, '@c+ now']). {RULE}class(T, c).")
    extra = ["_", "[]", "1.0Inf", "1.5NaN", "-1", "1r3", '"s"', "f()", "_{}", "edge", "'é'", "X"]
    chance = random.Random(0)
    loaded = 0
    for _ in range(600):
        damaged = list(pieces)
        words = [place for place, piece in enumerate(pieces) if piece.isalnum()]
        place = chance.choice(words if chance.random() < 0.8 else range(len(pieces)))
        damaged[place] = chance.choice(extra if chance.random() < 0.7 else pieces)
        try:
            Model("".join(damaged), "m.pl").tag("Due now.")
            loaded += 1
        except RulechunkError as error:
            assert str(error).startswith("m.pl:"), "".join(damaged)
    assert 0 < loaded < 600
