import re

from rulechunk.resources import PROLOG

ROOT = PROLOG.parent


def test_python_examples_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    (code,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/workbench.md").read_text("utf-8"), re.S
    )
    names = {}
    exec(code, names)
    assert names["why"].tokens[3].tag == "last('DATE')"
