import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest
from rulechunk.cli.processes import Processes

LINE = '{"text": "%s"}\n' % ("We left on Friday, and stayed for two weeks. " * 50)


def test_jobs_do_not_change_the_output(command, tmp_path):
    (tmp_path / "a.jsonl").write_text(LINE * 100)
    (tmp_path / "b.conll").write_text("# note\nUntil IN\nnext JJ\nFriday NNP\n\n" * 15_000)
    arguments = ["tag", "timex", "a.jsonl", "b.conll", "--format", "conll"]
    one, two = command(*arguments), command(*arguments, "--jobs", 2)
    assert (two.returncode, two.stderr) == (0, one.stderr)
    assert "B-DATE" in one.stdout
    assert one.stdout.splitlines() == two.stdout.splitlines()


@pytest.mark.parametrize(("end", "status"), [("ctrl-c", 130), ("closed pipe", 1), ("kill", -9)])
def test_no_worker_outlives_the_command(tmp_path, end, status):
    (tmp_path / "a.jsonl").write_text(LINE * 2000)
    with subprocess.Popen(
        [sys.executable, "-m", "rulechunk", "tag", "timex", tmp_path / "a.jsonl", "--jobs", "2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert process.stdout.readline()
            if end == "ctrl-c":
                os.killpg(process.pid, signal.SIGINT)
            elif end == "kill":
                process.kill()
            else:
                process.stdout.close()
            # Every worker holds standard error open, so this returns only when all have ended.
            _, errors = process.communicate(timeout=60)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert process.returncode == status
    assert end == "kill" or errors == b""


def test_ctrl_c_does_not_wait_for_a_running_job():
    with pytest.raises(KeyboardInterrupt), Processes(1) as processes:
        processes.submit(time.sleep, 0).result()
        job = processes.submit(time.sleep, 60)
        while not job.running():
            time.sleep(0.01)
        raise KeyboardInterrupt
    assert isinstance(job.exception(), KeyboardInterrupt)
