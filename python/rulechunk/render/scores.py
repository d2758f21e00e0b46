"""Scores as text and as JSON, for `score` and `evaluate`."""

import json
from collections.abc import Sequence
from typing import Any

from rulechunk.render.pretty import printable
from rulechunk.scoring import Comparison, Counts, Error, Scores
from rulechunk.scoring.changes import CHANGE_KINDS, FIXED, Change, bracketed

_MODES = {
    "conlleval": "conlleval (a stray I tag begins a chunk)",
    "strict": "strict (a chunk with ill-formed tags does not count)",
}
_HEADINGS = ("precision", "recall", "F1", "gold", "predicted", "correct")
_COMPARED = ("first", "second", "difference", "interval", "p_value")
_CHANGES_SHOWN = 10


def scores_dict(
    scores: Scores, comparison: Comparison | None = None, errors: int = 0
) -> dict[str, Any]:
    """Every figure, with the exact scores at the top level, and the first `errors` errors."""
    result: dict[str, Any] = {
        **scores.exact.as_dict(),
        "mode": scores.mode,
        "token_accuracy": scores.token_accuracy,
        "documents": len(scores.gold),
        "tokens": scores.n_tokens,
        "nested_left_out": scores.left_out,
        "intervals": {**scores.intervals, "level": 95, "unit": scores.unit, "seed": scores.seed},
        "overlap": scores.overlap.as_dict(),
        "by_label": {
            label: {**counts.as_dict(), "overlap": scores.overlap_by_label[label].as_dict()}
            for label, counts in scores.exact_by_label.items()
        },
        "errors": scores.error_counts,
    }
    if len(scores.exact_by_depth) > 1:
        result["by_depth"] = {n: counts.as_dict() for n, counts in scores.exact_by_depth.items()}
    if comparison:
        result["comparison"] = {
            **{name: getattr(comparison, name) for name in _COMPARED},
            "changes": [change._asdict() for change in comparison.changes],
        }
    if errors:
        result["error_list"] = [scores.describe(error) for error in scores.error_list[:errors]]
    return result


def scores_json(scores: Scores, comparison: Comparison | None = None, errors: int = 0) -> str:
    return json.dumps(scores_dict(scores, comparison, errors), indent=2, ensure_ascii=False)


def scores_text(scores: Scores, comparison: Comparison | None = None, errors: int = 0) -> str:
    """A table by label, a summary, and the first `errors` errors."""
    rows = [
        (label, *_cells(counts), f"{scores.overlap_by_label[label].f1:.2f}")
        for label, counts in scores.exact_by_label.items()
    ]
    rows.append(("all", *_cells(scores.exact), f"{scores.overlap.f1:.2f}"))
    blocks = [table([("label", *_HEADINGS, "overlap F1"), *rows])]
    if len(scores.exact_by_depth) > 1:
        by_depth = [(str(n), *_cells(counts)) for n, counts in scores.exact_by_depth.items()]
        blocks.append(table([("depth", *_HEADINGS), *by_depth]))
    summary = _summary(scores, comparison)
    blocks.append("\n".join(f"{name:<12}{text}" for name, text in summary.items()))
    if shown := scores.error_list[:errors]:
        lines = (
            f"{number}. {error_heading(scores, error)}\n    {scores.describe(error)['context']}"
            for number, error in enumerate(shown, 1)
        )
        blocks.append("\n".join(lines))
    if comparison:
        blocks.append(_changes_text(comparison.changes, errors or _CHANGES_SHOWN))
    return printable("\n\n".join(blocks))


def folds_text(folds: Sequence[Scores]) -> str:
    rows = [(str(number), *_cells(fold.exact)) for number, fold in enumerate(folds, 1)]
    return table([("fold", *_HEADINGS), *rows])


def table(rows: Sequence[Sequence[str]]) -> str:
    """Rows with the first column set left and the others right."""
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, cells, others)]) for name, *cells in rows
    )


def _cells(counts: Counts) -> list[str]:
    return [f"{x:.2f}" if isinstance(x, float) else str(x) for x in counts.as_dict().values()]


def _summary(scores: Scores, comparison: Comparison | None) -> dict[str, str]:
    overlap, (low, high) = scores.overlap, scores.intervals["f1"]
    units = f"{len(scores.table):,} {scores.unit}s"
    interval = f", 95% interval {low:.1f} to {high:.1f} over {units}"
    lines = {
        "Exact": f"F1 {scores.f1:.2f}{interval if len(scores.table) > 1 else ''}",
        "Overlap": f"F1 {overlap.f1:.2f}, precision {overlap.precision:.2f}, "
        f"recall {overlap.recall:.2f}",
        "Tokens": f"accuracy {scores.token_accuracy:.2f} over {scores.n_tokens:,}",
        "Errors": ", ".join(f"{count} {kind}" for kind, count in scores.error_counts.items()),
        "Mode": _MODES.get(scores.mode, scores.mode),
    }
    if scores.left_out:
        lines["Nesting"] = f"outermost spans only, which leaves out {scores.left_out} gold"
    if comparison:
        low, high = comparison.interval
        lines["Against"] = (
            f"F1 {comparison.second:.2f}: difference {comparison.difference:+.2f}, "
            f"95% interval {low:+.1f} to {high:+.1f}, p = {comparison.p_value:.4f}"
        )
    return lines


def error_heading(scores: Scores, error: Error) -> str:
    """Where an error is, its kind, and its spans."""
    sides = (("gold", error.gold), ("predicted", error.predicted))
    spans = ", ".join(f"{side} {bracketed([span])}" for side, span in sides if span)
    return f"{scores.gold[error.document].id} at {error.extent[0]}: {error.kind}: {spans}"


def _changes_text(changes: Sequence[Change], most: int) -> str:
    """What was broken comes first, since that is what a person must not overlook."""
    if not changes:
        return "No span changed."
    by_kind = {kind: [c for c in changes if c.kind == kind] for kind in CHANGE_KINDS}
    lines = ["Changes: " + ", ".join(f"{len(own):,} {kind}" for kind, own in by_kind.items())]
    for kind, own in by_kind.items():
        for change in own[:most]:
            gold = "" if kind == FIXED or change.gold == change.was else f", gold {change.gold}"
            lines.append(
                f"{change.document} at {change.start}: {kind}: was {change.was}, now {change.now}"
                f"{gold}\n    {change.context}"
            )
        if len(own) > most:
            lines.append(f"and {len(own) - most:,} more {kind}; --errors N lists N of each")
    return "\n".join(lines)
