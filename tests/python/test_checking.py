from rulechunk.checking import check_corpora
from rulechunk.corpora import as_documents

SENTENCE = "The long meeting was moved to the following Friday."


def kinds(**corpora):
    report = check_corpora({name: as_documents(data) for name, data in corpora.items()})
    return [note.kind for note in report.findings]


def labelled(*labels):
    return [(f"day {n}", [(0, 3, label)]) for n, label in enumerate(labels)]


def test_clean_corpus_is_only_counted():
    report = check_corpora({"a": as_documents(labelled("DATE", "TIME", "DATE"))})
    assert (report.findings, report.corpora[0].labels) == ([], {"DATE": 2, "TIME": 1})
    assert (report.corpora[0].documents, report.corpora[0].tokens) == (3, 6)


def test_typos_are_rare_neighbours_of_a_label():
    for typo in ("DTAE", "Date", "DATES"):
        assert kinds(a=labelled(*["DATE"] * 5, typo)) == ["label that looks like a typo"]
    assert kinds(a=labelled(*["NP"] * 9, "VP", "ADJP", "ADVP")) == []


def test_misfits_are_reported():
    assert kinds(a=[("Monday week", [(0, 3, "X"), (0, 11, "X"), (7, 11, "X")])]) == [
        "spans that do not fit token edges",
        "spans that overlap another or lie within it",
    ]


def test_copies_and_leaks_are_reported():
    one, longer = ((text, [(0, 3, "X")]) for text in (SENTENCE, f"{SENTENCE} We agreed."))
    assert kinds(train=[one, one]) == ["duplicate document"]
    assert kinds(train=[one], test=[one]) == ["document in two corpora"]
    assert kinds(train=[one], test=[longer]) == ["sentence in two corpora"]
