import pytest
import rulechunk
from rulechunk.errors import InputError, RulechunkError
from rulechunk.resources import RULES

NO_ARTICLE = "forbidden(C, _) :- fragment_span(C, First, _), word(First, the).\n"


def edited(model, clauses):
    return rulechunk.Model(model.source.replace("end_of_model.", f"{clauses}\nend_of_model."))


def spans(model, documents):
    return [span.text for document in model.pipe(documents) for span in document.spans]


def with_article(texts):
    return [text for text in texts if text.lower().split()[0] == "the"]


def test_a_constraint_added_by_hand_mends_spans_and_leaves_the_others(sample, sample_model):
    before = spans(sample_model, sample[1])
    after = spans(edited(sample_model, NO_ARTICLE), sample[1])
    assert with_article(before)
    assert not with_article(after)
    assert set(before) - set(after) == set(with_article(before))


def test_a_constraint_can_ask_for_a_fact_that_no_rule_does(sample_model):
    text = "It opened on Friday, said Zzyzx. It opened on Friday, said Anna."
    strict = edited(sample_model, "forbidden(T-_, _) :- between(T, 99, U), form(U, 'Zzyzx').")
    assert spans(sample_model, [text]) == ["Friday", "Friday"]
    assert spans(strict, [text]) == ["Friday"]


@pytest.mark.parametrize("examples", ["tokens", "fragments"])
def test_learning_passes_over_forbidden_spans(sample, tmp_path, caplog, examples):
    path = tmp_path / "bias.pl"
    path.write_text("% No durations.\nforbidden(_, 'DURATION').\n" + NO_ARTICLE)
    model = rulechunk.learn(sample[0], "foil", examples=examples, background=[path])
    assert "break a constraint" in caplog.text
    assert "DURATION" not in model.labels
    assert "% No durations.\nforbidden(_, 'DURATION')." in model.source
    assert not with_article(spans(model, sample[1]))


def test_the_shipped_constraints_hold_of_the_sample(sample, caplog):
    rulechunk.learn(sample[0][:15], "foil", background=[RULES / "time-bias.pl"])
    assert "break a constraint" not in caplog.text


def test_the_shipped_np_constraints_need_the_pos_column(sample):
    with pytest.raises(InputError, match=r"np-bias.pl:\d+: this constraint needs the pos column"):
        rulechunk.learn(sample[0], background=[RULES / "np-bias.pl"])


def test_constraints_that_forbid_everything_are_refused(sample, tmp_path):
    (tmp_path / "bias.pl").write_text("forbidden(_, _).")
    with pytest.raises(RulechunkError, match="forbid every span"):
        rulechunk.learn(sample[0], background=[tmp_path / "bias.pl"])


@pytest.fixture(scope="module")
def model(sample):
    return rulechunk.learn(sample[0][:15], "foil")


@pytest.mark.parametrize(
    ("clause", "cause"),
    [
        ("forbiden(_, _).", "a constraint starts forbidden"),
        ("forbidden(_).", "a constraint starts forbidden"),
        ("forbidden(_, date).", "did you mean 'DATE'"),
        ("forbidden(T-_, _) :- noun(T). noun(T) :- pos(T, 'NN').", "needs the pos column"),
        ("forbidden(T-_, _) :- tag(T, outside).", "cannot use tag/2"),
        ("forbidden(C, _) :- shell(C).", "shell/1 is not a predicate"),
    ],
)
def test_a_mistaken_constraint_has_its_line(model, clause, cause):
    with pytest.raises(InputError, match=cause) as error:
        edited(model, clause)
    assert error.value.line == model.source.count("\n")


def test_a_constraint_that_loops_is_reported(model):
    with pytest.raises(InputError, match="a constraint does not terminate"):
        edited(model, "forbidden(C, L) :- forbidden(C, L).").tag("It opened on Friday.")
