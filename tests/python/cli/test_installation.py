import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest


def test_version(command):
    assert command("--version").stdout == f"rulechunk {version('rulechunk')}\n"


def test_doctor_passes_a_working_installation(command):
    result = command("doctor")
    assert (result.returncode, result.stderr) == (0, "")
    assert {line.split()[0] for line in result.stdout.splitlines()} == {"ok"}
    assert f"bridge      {os.environ.get('RULECHUNK_BRIDGE', 'pyswip')} " in result.stdout


def test_doctor_names_what_is_wrong(command, tmp_path):
    (tmp_path / "swipl").write_text("#!/bin/sh\necho 'PLVERSION=\"80401\";'\n")
    (tmp_path / "swipl").chmod(0o755)
    old = command("doctor", PATH=str(tmp_path))
    assert old.returncode == 1
    assert "FAILED  SWI-Prolog" in old.stdout and "apt install" in old.stdout
    unknown = command("doctor", RULECHUNK_BRIDGE="rope")
    assert unknown.returncode == 1
    assert "choose pyswip or janus" in unknown.stdout


@pytest.mark.parametrize(
    ("line", "offered"),
    [("rulechunk ev", "evaluate"), ("rulechunk tag timex --format j", "jsonl")],
)
def test_installed_completion_works_in_bash(tmp_path, line, offered):
    script = """
        rulechunk --install-completion >&2 && . ~/.bashrc || exit
        read -ra COMP_WORDS <<<"$1"
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        read -r _ _ _ _ function _ <<<"$(complete -p rulechunk)"
        $function rulechunk
        echo "${COMPREPLY[@]}"
    """
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    result = subprocess.run(
        ["bash", "-c", script, "bash", line],
        env=os.environ | {"HOME": str(tmp_path), "PATH": path},
        capture_output=True,
        text=True,
    )
    assert result.stdout.split() == [offered], result.stderr
