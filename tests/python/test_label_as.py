import rulechunk


def test_label_as_names_the_spans_of_typed_tags():
    timex = rulechunk.load("timex")
    merged = rulechunk.Model(timex.source + "\nmodel_setting(label_as, 'TIMEX').\n")
    assert merged.labels == ["TIMEX"] != timex.labels
    spans = merged.tag("We left on Friday, for two weeks.").spans
    assert [(s.text, s.label) for s in spans] == [("Friday", "TIMEX"), ("two weeks", "TIMEX")]
