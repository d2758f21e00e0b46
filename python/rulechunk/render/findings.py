"""The report of `check`, as text and as JSON."""

import json
from collections import defaultdict
from dataclasses import asdict

from rulechunk.checking import Report, Summary
from rulechunk.mistakes import Findings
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


def mistakes_json(results: list[Findings]) -> str:
    files = {result.file: result.summary for result in results}
    found = [asdict(note) for result in results for note in result.mistakes]
    return json.dumps({"files": files, "findings": found}, indent=2, ensure_ascii=False)


def mistakes_text(results: list[Findings]) -> str:
    """Every mistake as `file:line: cause`, then a line for its file."""
    lines = []
    for file, summary, mistakes in results:
        count = (
            f"{len(mistakes):,} mistake{'s' * (len(mistakes) > 1)}" if mistakes else "no mistakes"
        )
        lines += [*map(str, mistakes), f"{file}: {summary}; {count} found."]
    return printable("\n".join(lines))
