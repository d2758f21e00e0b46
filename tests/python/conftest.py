import os
import subprocess
import sys
from pathlib import Path

import pytest
import rulechunk

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def sample():
    """The training and test documents of the sample."""
    return tuple(rulechunk.read_corpus(ROOT / "facts/sample" / part) for part in ("train", "test"))


@pytest.fixture(scope="session", params=["weighted", "foil", "progol"])
def learner(request):
    return request.param


@pytest.fixture(scope="session")
def sample_model(sample, learner):
    return rulechunk.learn(sample[0], learner)


@pytest.fixture
def command(tmp_path):
    """Runs `rulechunk` as a process in the test's own folder."""

    def run(*arguments, input=None, **environment):
        return subprocess.run(
            [sys.executable, "-m", "rulechunk", *map(str, arguments)],
            cwd=tmp_path,
            env=os.environ | environment,
            input=input or "",
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return run
