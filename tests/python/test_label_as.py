import rulechunk


def test_label_as_names_the_spans_of_typed_tags():
    timex = rulechunk.load("timex")
    merged = rulechunk.Model(timex.source + "\nmodel_setting(label_as, 'TIMEX').\n")
    assert merged.labels == ["TIMEX"] != timex.labels
    spans = merged.tag("We left on Friday, for two weeks.").spans
    assert [(s.text, s.label) for s in spans] == [("Friday", "TIMEX"), ("two weeks", "TIMEX")]


def test_evaluate_takes_one_label_as_a_string():
    gold = [("Due Friday for two weeks", [(4, 10, "DATE"), (15, 24, "DURATION")])]
    assert rulechunk.evaluate(rulechunk.load("timex"), gold, only="DATE").exact.gold == 1
