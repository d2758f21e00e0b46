import pytest
from rulechunk import check_lexicon, check_model
from rulechunk.lexicons import TIME_LEXICON

RULE = "learned(T, single('DATE'), 1.0, 9) :- {}."
MISTAKES = [
    (RULE.format("wrod(T, payday)"), "did you mean word/2?"),
    (RULE.format("nxt(T, U), clas(U, weekday)"), "did you mean class/2?"),
    ("learned(T, singel('DATE'), 1.0, 9) :- word(T, a).", "did you mean single('DATE')?"),
    ("learned(T, single('DATE'), 1.0) :- word(T, a).", "Confidence, Weight"),
    (RULE.format("word(T, a) word(T, b)"), "Syntax error"),
    (RULE.format("class(T, weekdy)"), "did you mean 'weekday'?"),
    (RULE.format("class(T, C), memberchk(C, [weekday, wekday])"), "unknown class 'wekday'"),
    (RULE.format("\\+ flag(T, initial_caps)"), "did you mean 'initial_cap'?"),
    (RULE.format("word(T, 'Payday')"), "write 'payday'"),
    (RULE.format("word(T, Payday)"), "did you mean payday?"),
    (RULE.format("word(T, 2011)"), "write '2011'"),
    (RULE.format('word(T, "payday")'), "write payday"),
    (RULE.format("word(T, 'pay day')"), "several tokens"),
    (RULE.format("shape(T, 'Xxxx')"), "did you mean 'Xx'?"),
    (RULE.format("suffix(T, ember)"), "4 letters"),
    (RULE.format("next(T, U), word(V, a)"), "variable V is used only once"),
    (RULE.format("pos(T, 'NN')"), "no column 'pos'"),
    (RULE.format("prev(T, U), tag(U, outside)"), "never holds in a weighted model"),
    (RULE.format("shell(ls), word(T, a)"), "shell/1 is not a predicate"),
    ("word_class(day, ['@weekdy']).", "did you mean 'weekday'?"),
    ("model_setting(colums, []).", "did you mean columns?"),
]


def test_finds_every_mistake_in_one_run(source, tmp_path):
    (tmp_path / "m.pl").write_text(source + "\n".join(text for text, _ in MISTAKES))
    found = check_model(tmp_path / "m.pl").mistakes
    first = source.count("\n") + 1
    for line, (_, advice) in enumerate(MISTAKES, first):
        assert any(note.line == line and advice in note.detail for note in found), advice
    assert min(note.line for note in found) == first


def test_pos_values_are_those_of_the_bundled_tagger(source, tmp_path):
    columns = "model_setting(columns, [pos]). model_setting(predictable_columns, [pos]).\n"
    rules = RULE.format("pos(T, 'NNPP')") + RULE.format("pos(T, 'NNP')").rjust(80)
    (tmp_path / "m.pl").write_text(source + columns + rules)
    (note,) = check_model(tmp_path / "m.pl").mistakes
    assert note.detail == "unknown pos value 'NNPP'; did you mean 'NNP'?"


def test_learned_models_and_the_time_lexicon_are_clean(sample_model, tmp_path):
    sample_model.save(tmp_path / "m.pl")
    assert check_model(tmp_path / "m.pl").mistakes == []
    assert check_lexicon(TIME_LEXICON).mistakes == []


@pytest.mark.parametrize(("size", "cause"), [(0, "not a rule file"), (400, "cut off")])
def test_broken_file_is_named(source, tmp_path, size, cause):
    (tmp_path / "m.pl").write_text(source[:size])
    notes = check_model(tmp_path / "m.pl").mistakes
    assert any(cause in note.detail and note.file.endswith("m.pl") for note in notes)


def test_lexicon_mistakes(command, tmp_path):
    lines = {
        "[weekdays]": "write [weekday]",
        "payday, rentday": "separate entries with |",
        "@monht": "did you mean 'month'?",
        "eod # end of day": "a comment needs its own line",
        "[pay": "a heading is [name]",
        "[empty]": "has no entries",
    }
    (tmp_path / "words.txt").write_text("\r\n".join(lines), "utf-8-sig")
    result = command("check", "words.txt")
    assert result.returncode == 1
    reported = result.stdout.splitlines()[:-1]
    for number, (line, advice) in enumerate(zip(reported, lines.values(), strict=True), 1):
        assert line.startswith(f"words.txt:{number}: ")
        assert advice in line


def test_add_a_rule_and_then_misspell_it(source, command, tmp_path):
    path, line = tmp_path / "m.pl", source.count("\n") + 1
    path.write_text(source + RULE.format("word(T, payday)"))
    assert command("tag", "m.pl", "--text", "Due payday.").stdout == "Due [payday]DATE.\n"
    assert command("check", "m.pl").returncode == 0
    path.write_text(source + RULE.format("wrod(T, payday)"))
    result = command("check", "m.pl")
    assert result.returncode == 1
    assert result.stdout.startswith(f"m.pl:{line}: wrod/2 is not")


def test_patterns_may_use_built_in_classes(tmp_path):
    (tmp_path / "a.lexicon").write_text("[due]\ndue @weekday?\nby @month @yaer\n")
    notes = check_lexicon(tmp_path / "a.lexicon").mistakes
    assert {note.line for note in notes} == {3}
    assert "year" in notes[-1].detail
