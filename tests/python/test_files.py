import os
import signal
import subprocess
import sys

import pytest
from rulechunk import files
from rulechunk.errors import InputError, RulechunkError
from rulechunk.files import read_text, write_atomically

TEXT = "Zoë said “no”\r\n\rand left \n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_text_is_kept_exactly(tmp_path, encoding):
    (tmp_path / "a").write_bytes(TEXT.encode(encoding))
    assert read_text(tmp_path / "a") == read_text(tmp_path / "a", encoding) == TEXT


def test_unreadable_text_is_explained(tmp_path, monkeypatch):
    file = tmp_path / "a"
    file.write_bytes(b"a\n\xe9")
    with pytest.raises(InputError, match="a:2: not valid utf-8"):
        read_text(file, "utf-8")
    with pytest.raises(RulechunkError, match="unknown encoding"):
        read_text(file, "hex")
    file.write_bytes("ab".encode("utf-16-le"))
    with pytest.raises(InputError, match="NUL byte"):
        read_text(file)
    with pytest.raises(InputError, match="is a directory"):
        read_text(tmp_path)
    monkeypatch.setattr(files, "MAX_BYTES", 3)
    with pytest.raises(InputError, match="over the limit"):
        read_text(file)


def test_writing_keeps_permissions_and_links(tmp_path):
    target, link = tmp_path / "model.pl", tmp_path / "link.pl"
    target.write_text("old")
    target.chmod(0o640)
    link.symlink_to(target)
    write_atomically(link, TEXT)
    assert link.is_symlink()
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (TEXT.encode(), 0o640)
    assert sorted(tmp_path.iterdir()) == [link, target]


def write_in_child(path, setup="pass", **options):
    code = f"import os, resource; from rulechunk import files; {setup}; "
    code += f"files.write_atomically({str(path)!r}, 'new' * 1000)"
    return subprocess.run([sys.executable, "-B", "-c", code], stderr=subprocess.PIPE, **options)


@pytest.mark.parametrize("setup", ["", "files._open_nameless = lambda _: None; "])
def test_running_out_of_space_leaves_the_old_file(tmp_path, setup):
    (target := tmp_path / "model.pl").write_text("old")
    child = write_in_child(target, setup + "resource.setrlimit(resource.RLIMIT_FSIZE, (99, 99))")
    assert b"model.pl: cannot write" in child.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_kill_leaves_only_the_old_file(tmp_path):
    if (descriptor := files._open_nameless(tmp_path)) is None:
        pytest.skip("this file system has no nameless files")
    os.close(descriptor)
    (target := tmp_path / "model.pl").write_text("old")
    child = write_in_child(target, "os.fsync = lambda _: os.kill(os.getpid(), 9)")
    assert child.returncode == -signal.SIGKILL
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_standard_output_is_appended_to(tmp_path):
    (log := tmp_path / "log").write_text("old")
    with log.open("a") as stream:
        write_in_child("/dev/stdout", stdout=stream, check=True)
    assert log.read_text() == "old" + "new" * 1000
