import pytest
from rulechunk import Model, RulechunkError, list_rules
from rulechunk.rule_listing import rules_text


@pytest.mark.parametrize(
    ("choice", "lines"),
    [
        ({}, [7, 9, 10, 11, 12]),
        ({"tag": "single('DATE')"}, [9, 12]),
        ({"tag": "B-DATE"}, [10]),
        ({"tag": "date"}, [9, 10, 11, 12]),
        ({"tag": "O"}, [7]),
        ({"word": "Last"}, [11]),
        ({"word": "Monday"}, [7, 9, 10]),
        ({"word": "Friday", "tag": "O"}, [7]),
        ({"word": "next", "tag": "begin"}, [10]),
        ({"top": 2}, [9, 10]),
        ({"word": "zebra"}, []),
    ],
)
def test_chooses_rules(small, choice, lines):
    assert list(list_rules(small, **choice).line) == lines


def test_counts_come_from_comments(small):
    rules = list_rules(small).set_index("line")
    assert (rules.right[9], rules.covered[9]) == (9, 10)
    assert rules.right.isna().sum() == 4


def test_unknown_tag_gets_the_nearest(small):
    with pytest.raises(RulechunkError, match="did you mean 'B-DATE'"):
        list_rules(small, tag="B-DAET")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (
            "word(T, a), next(T, U), flag(U, all_digits)",
            'it is "a" and the next token is all digits',
        ),
        ("prev(T, U), prev(U, V), class(V, c)", "the token 2 to the left is in the class c"),
        ("\\+ (next(T, U), suffix(U, s))", 'the next token does not end in "s"'),
        ("next(T, U), \\+ word(U, a)", 'the next token exists and the next token is not "a"'),
        ("word(T, W), memberchk(W, [a, b, c])", 'it is "a", "b" or "c"'),
        (
            "word(T, W), atom_length(W, 3)",
            '`word("the token", U)` holds and `atom_length(U, 3)` holds',
        ),
    ],
)
def test_english(source, body, words):
    model = Model(f"{source}learned(T, outside, 1, 1) :- {body}.")
    assert list_rules(model).english.iloc[-1] == f"A token is outside any span if {words}."


def test_listed_prolog_is_the_models(sample_model):
    listed = rules_text(sample_model)
    rules = list_rules(sample_model)
    assert len(rules) == sample_model.size
    assert not rules.english.str.contains("`").any()
    assert all(rule in listed and rule in sample_model.source for rule in rules.prolog)


def test_copy_never_overwrites(small, command, tmp_path):
    assert command("rules", "small.pl", "--copy", "mine.pl").returncode == 0
    assert (tmp_path / "mine.pl").read_text() == small.source
    assert "already exists" in command("rules", "timex", "--copy", "mine.pl").stderr


def test_grammar_view(small, command, tmp_path):
    (tmp_path / "note.txt").write_text("Come on Friday. Come next Monday.")
    assert "span('DATE') --> " in command("rules", "small.pl", "note.txt", "--grammar").stdout
