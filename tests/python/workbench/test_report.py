import html
import json
import re
import shutil
import subprocess
from base64 import b64encode
from collections import Counter
from hashlib import sha256

import pytest
from rulechunk import Document, Span, evaluate, explain, write_report

TEXT = "😀 </script><img src=x> R&D on Friday. Due payday. Black Monday."
DRIVER = """
const text = (selector) => [...document.querySelectorAll(selector)].map((n) => n.textContent);
const seen = { errors: text("#text mark"), curve: text("#reading") };
byId("kind").value = "all";
byId("kind").dispatchEvent(new Event("input"));
seen.sentences = text(".sentence > div");
document.querySelector("#text mark.right").click();
seen.panel = text("#details h2, #details code");
[...document.querySelectorAll("#rules th button")].find((n) => n.textContent === "weight").click();
seen.lines = text("#rules tbody td:first-child");
document.querySelector("#rules tbody tr:nth-child(2)").click();
seen.blamed = text("#details .link");
seen.images = document.images.length;
document.title = JSON.stringify(seen);
"""


def page_data(path):
    return json.loads(re.search(r'application/json">(.*?)</script>', path.read_text("utf-8"))[1])


def test_counts_agree_with_explain_and_scores(sample, sample_model, tmp_path):
    document = sample[1][0]
    scores = write_report(sample_model, [document], tmp_path / "r.html")
    data = page_data(tmp_path / "r.html")
    tokens = explain(sample_model, document).tokens
    fired = Counter(rule.line for token in tokens for rule in token.rules)
    assert +Counter({r["line"]: r["hits"] + r["errors"] for r in data["rules"]}) == fired
    assert [data["tags"][votes[0][0]] for votes in data["votes"]] == [t.tag for t in tokens]
    least, precision, recall = data["curve"][len(data["curve"]) // 2]
    surer = evaluate(sample_model, [document], min_confidence=least)
    assert (precision, recall) == (round(surer.precision, 2), round(surer.recall, 2))
    assert data["scores"]["f1"] == scores.f1


@pytest.fixture
def page(small, tmp_path):
    spans = tuple(Span(TEXT.index(w), TEXT.index(w) + 6, "DATE", w) for w in ("Friday", "payday"))
    write_report(small, [Document("<b>id</b>", TEXT, spans)], tmp_path / "r.html")
    return tmp_path / "r.html"


def test_hits_and_errors(page):
    (rule,) = (rule for rule in page_data(page)["rules"] if rule["line"] == 9)
    assert (rule["hits"], rule["errors"], rule["blamed"]) == (1, 1, 1)


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_in_a_browser(page, tmp_path):
    digest = b64encode(sha256(DRIVER.encode()).digest()).decode()
    source = page.read_text("utf-8").replace("script-src", f"script-src 'sha256-{digest}'")
    page.write_text(source.replace("</body>", f"<script>{DRIVER}</script></body>"), "utf-8")
    options = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"]
    options += ["--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={tmp_path / 'profile'}"]
    arguments = ["chromium", *options, "--dump-dom", page.as_uri()]
    dom = subprocess.run(arguments, capture_output=True, encoding="utf-8", timeout=120).stdout
    seen = json.loads(html.unescape(re.search("<title>(.*?)</title>", dom)[1]))
    assert seen["errors"] == ["payday", "Monday"]
    assert seen["sentences"][0] == "😀 </script><img src=x> R&D on Friday."
    assert seen["images"] == 0
    assert "precision 50, recall 50" in seen["curve"][0]
    rule = "learned(T, single('DATE'), 0.9, 3.0) :- class(T, weekday)."
    assert seen["panel"] == ["Friday (DATE)", rule]
    assert seen["lines"] == ["10", "9", "11", "7", "12"]
    assert seen["blamed"] == ["Black [Monday] ."]
