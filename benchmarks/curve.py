"""What a smaller model costs: F1 on base NPs against the number of rules."""

from collections.abc import Sequence
from pathlib import Path

from benchmarks.accuracy import Score, count_rules, score_learned
from benchmarks.session import CRFSUITE, RULECHUNK, Session
from benchmarks.tables import Table
from benchmarks.tasks import NP, np_within

LIMITS = (30, 100, 300, 1000, 3000)


def curve(session: Session) -> Table:
    points = [
        (count_rules(session.model(RULECHUNK, task)), score_learned(session, RULECHUNK, task))
        for task in [*map(np_within, LIMITS), NP]
    ]
    peer = score_learned(session, CRFSUITE, NP)
    session.record("curve", points)
    plot(points, peer, session.plot)
    rows = [
        {"`--max-rules`": str(limit), "Rules": f"{rules:,}", "F1": str(score)}
        for limit, (rules, score) in zip([*LIMITS, "not given"], points, strict=True)
    ]
    return Table("F1 against the number of rules", rows, f"CRFsuite scores {peer}.")


def plot(points: Sequence[tuple[int, Score]], peer: Score, path: Path) -> None:
    from matplotlib.figure import Figure

    sizes, scores = zip(*sorted(points, key=lambda point: point[0]), strict=True)
    figure = Figure(figsize=(6, 3.6), layout="constrained")
    axes = figure.subplots()
    axes.plot(sizes, [s.f1 for s in scores], marker="o", label="rulechunk, with 95% interval")
    axes.fill_between(sizes, [s.low for s in scores], [s.high for s in scores], alpha=0.2)
    axes.axhline(peer.f1, color="grey", linestyle="--", label="CRFsuite")
    axes.set(xscale="log", xlabel="Rules", ylabel="F1", title="Base NPs, CoNLL-2000")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="lower right", frameon=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=130)
