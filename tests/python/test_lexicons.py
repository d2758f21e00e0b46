import re

import pytest
from rulechunk import InputError
from rulechunk.lexicons import TIME_LEXICON, Lexicon, read_lexicons


def lexicon(tmp_path, data, name="words.txt"):
    path = tmp_path / name
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return Lexicon(read_lexicons([path]), "fine")


def test_a_plain_list_takes_its_files_name(tmp_path):
    assert lexicon(tmp_path, "Red\nblue\n", "colour.txt").classes("red") == ["colour"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_it_reads_as_windows_saves_it(tmp_path, encoding):
    saved = "# días\r\n[day] \r\n\r\nMañana \r\no’clock".encode(encoding)
    found = lexicon(tmp_path, saved)
    assert [found.classes(word) for word in ("mañana", "o'clock", "días")] == [["day"], ["day"], []]


def test_masks_match_digits_only(tmp_path):
    found = lexicon(tmp_path, "[year]\n19## | #:##")
    assert [bool(found.classes(w)) for w in ("1984", "2084", "198", "9:30")] == [1, 0, 0, 1]


def test_classes_include_classes_even_in_a_circle(tmp_path):
    found = lexicon(tmp_path, "[a]\nx | @c\n[b]\n@a\n[c]\n@b | @nobody")
    assert found.classes("x") == ["a", "b", "c"]


def test_a_phrase_stays_within_a_sentence(tmp_path):
    found = lexicon(tmp_path, "[city]\nNew York")
    assert found.phrase_classes(["in", "NEW", "York", "new", "York"], [4, 5]) == {
        1: ("city",),
        2: ("city",),
    }


def test_an_empty_lexicon_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"words\.txt:1: the lexicon has no entries"):
        lexicon(tmp_path, "# nothing\n")


def test_the_time_lexicon_includes_only_classes_that_it_has():
    classes = read_lexicons([TIME_LEXICON])
    included = set(re.findall(r"@(\w+)", " ".join(map(" ".join, classes.values()))))
    assert included and included <= set(classes)


def test_a_pattern_marks_a_phrase_and_its_ends(tmp_path):
    found = lexicon(tmp_path, "[n]\none | two\n[unit]\nkg\n[amount]\nabout/Over? @n+ @unit")
    assert found.phrase_classes(["over", "one", "two", "kg", "kg", "one", "kg"], [6, 7]) == {
        0: ("amount", "amount_first"),
        1: ("amount",),
        2: ("amount",),
        3: ("amount", "amount_last"),
    }
    assert set(found.phrase_classes(["about", "two", "kg"], [3])) == {0, 1, 2}


@pytest.mark.parametrize(
    ("pattern", "cause"), [("@n @m", "names no class 'm'"), ("@n* @n* @n* @n*", "over the limit")]
)
def test_a_bad_pattern_is_refused_with_its_line(tmp_path, pattern, cause):
    with pytest.raises(InputError, match=rf"words\.txt:4: .*{cause}"):
        lexicon(tmp_path, f"[n]\none\n[x]\n{pattern}")
