"""`evaluate --report`: one HTML page that needs no other file and no network."""

import html
import json
import logging
from base64 import b64encode
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from string import Template
from typing import Any

from rulechunk.corpora import as_documents
from rulechunk.documents import relabel
from rulechunk.evaluation import evaluate
from rulechunk.files import StrPath, write_atomically
from rulechunk.model import Model
from rulechunk.render.scores import scores_dict
from rulechunk.report.curve import precision_recall
from rulechunk.report.sentences import sentence_records
from rulechunk.report.usage import rule_usage
from rulechunk.rule_listing import rule_rows
from rulechunk.scoring import Scores

logger = logging.getLogger(__name__)

_HERE = Path(__file__).parent


def write_report(model: Model, corpus: Any, path: StrPath, scores: Scores | None = None) -> Scores:
    """Write the report of a model on a corpus. `scores` are `evaluate`'s, if already at hand."""
    corpus = as_documents(corpus)
    scores = scores or evaluate(model, corpus)
    settings = model.settings
    # Rules are judged by the labels that the model knows, whatever the scores have merged.
    judged = [
        replace(tagged, spans=relabel(gold, settings.only, settings.label_as).spans)
        for gold, tagged in zip(corpus, scores.predicted, strict=True)
    ]
    data: dict[str, object] = {
        "model": model.name,
        "scores": scores_dict(scores),
        "curve": precision_recall(scores),
        "documents": [document.id for document in scores.gold],
        "sentences": sentence_records(scores),
    }
    if len(model.layers) == 1 and settings.examples == "tokens":
        data |= rule_usage(model, judged)
    else:
        logger.warning(
            "The report counts rules only for flat models of tokens; explain shows these"
        )
        data |= {"rules": rule_rows(model), "votes": None}
    write_atomically(path, _page(model.name, data))
    return scores


def _page(name: str, data: dict[str, object]) -> str:
    """Users' text reaches the page only as JSON with no `<`, and the script shows it as text."""
    page, style, script = (
        (_HERE / f"page.{suffix}").read_text("utf-8") for suffix in ("html", "css", "js")
    )
    return Template(page).substitute(
        title=html.escape(name.encode(errors="replace").decode()),
        style=style,
        script=script,
        digest=b64encode(sha256(script.encode()).digest()).decode(),
        data=json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    )
