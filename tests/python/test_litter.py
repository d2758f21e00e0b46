"""What a run needs, and what it leaves behind."""

import os
import subprocess
import sys

LITTER = """
import os, signal, threading, rulechunk
for _ in range(20):
    model = rulechunk.load(%r)
    assert model.tag("On Friday.").spans
threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    for _ in model.pipe(iter(lambda: "We left on Friday. " * 100, None)):
        pass
except KeyboardInterrupt:
    assert model.tag("On Friday.").spans
try:
    os.waitpid(-1, os.WNOHANG)
except ChildProcessError:
    print("no child")
"""


def test_loading_tagging_and_an_interrupt_leave_nothing(tmp_path, request):
    model = str(request.path.parents[1] / "fixtures/format1/weighted.pl")
    result = subprocess.run(
        [sys.executable, "-c", LITTER % model],
        cwd=tmp_path,
        env=os.environ | dict.fromkeys(["TMPDIR", "TMP", "TEMP"], str(tmp_path)),
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (result.stdout, result.stderr) == ("no child\n", "")
    assert not list(tmp_path.iterdir())


def test_without_prolog_one_line_says_how_to_get_it(command, tmp_path):
    result = command("tag", "timex", "--text", "On Friday.", PATH=str(tmp_path))
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert all(part in line for part in ("swipl", "9.0", "install"))


def test_own_tokens_load_no_part_of_speech_model(monkeypatch):
    from rulechunk import model

    chunker = model.load("np")
    monkeypatch.setattr(model, "_bundled", None)
    document = chunker.tag(["next", "Friday"], pos=["JJ", "NNP"])
    assert document.tokens.forms == ["next", "Friday"]
    assert [span.text for span in document.spans] == ["next Friday"]
