"""The report of `check` on corpora, as text and as JSON."""

import json
from collections import defaultdict
from dataclasses import asdict

from rulechunk.checking import Report, Summary
from rulechunk.render.pretty import printable


def report_json(report: Report) -> str:
    return json.dumps(asdict(report), indent=2, ensure_ascii=False)


def report_text(report: Report, examples: int = 5) -> str:
    """Each corpus's counts, and then each kind of finding with a few examples."""
    kinds = defaultdict(list)
    for note in report.findings:
        kinds[note.kind].append(note)
    blocks = [_summary_text(summary) for summary in report.corpora]
    for kind, notes in kinds.items():
        lines = [f"{kind.capitalize()}: {len(notes):,}", *map(str, notes[:examples])]
        if len(notes) > examples:
            lines.append(f"and {len(notes) - examples:,} more, which --json lists")
        blocks.append("\n  ".join(lines))
    return printable("\n\n".join(blocks if kinds else [*blocks, "No problems found."]))


def _summary_text(summary: Summary) -> str:
    sizes = {
        "document": summary.documents,
        "sentence": summary.sentences,
        "token": summary.tokens,
        "span": sum(summary.labels.values()),
    }
    counts = ", ".join(f"{n:,} {noun}{'' if n == 1 else 's'}" for noun, n in sizes.items())
    width = max(map(len, summary.labels), default=0)
    labels = [f"{label:<{width}}  {count:>7,}" for label, count in summary.labels.items()]
    return "\n  ".join([f"{summary.name}: {counts}", *labels])
