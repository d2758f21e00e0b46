import logging
import multiprocessing
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rulechunk import InputError, RulechunkError, engine, progress
from rulechunk.engine.installation import find_prolog
from rulechunk.engine.terms import compound

PROBE = """
:- module(probe, []).
echo(X, X).
never(_) :- fail.
complain(_) :- throw(error(type_error(tag, 3), file('a b.pl', 7, _, _))).
spin(_) :- print_message(silent, progress(spinning, 1, 2)), repeat, fail.
patient(Reply) :- catch(spin(_), interrupted, Reply = so_far).
big(Bits) :- set_random(seed(1)), Set is 1 << (2_000_000 + random(9)), Bits is popcount(Set).
big_in_thread(Status) :- thread_create(big(_), Id), thread_join(Id, Status).
warn(done) :- print_message(warning, format("careful", [])).
"""


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    path = tmp_path_factory.mktemp("it's here") / "probe.pl"
    path.write_text(PROBE)
    return str(path)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.recursive(
        st.text() | st.integers() | st.floats(allow_nan=False, allow_infinity=False),
        st.lists,
        max_leaves=5,
    )
)
def test_any_value_comes_back_unchanged(probe, value):
    assert engine.call(probe, "echo", value) == value


@pytest.mark.parametrize(
    "text", ["'), halt, ('", "true", "null", "[]", "X", "_", "%", "007", "1\\/2", "\0", "dynamic"]
)
def test_text_is_never_code(probe, text):
    assert engine.call(probe, "echo", compound("f", text, [text])) == ["f", text, [text]]


def test_a_lone_surrogate_is_replaced(probe):
    assert engine.call(probe, "echo", "a\ud800") == "a\ufffd"


def test_errors_name_their_place(probe):
    with pytest.raises(InputError, match=r"^a b\.pl:7: Type error"):
        engine.call(probe, "complain")
    with pytest.raises(RulechunkError, match="failed"):
        engine.call(probe, "never")


def test_warnings_are_logged(probe, caplog):
    with caplog.at_level(logging.WARNING):
        engine.call(probe, "warn")
        assert caplog.messages == ["careful"]


def interrupting(*_):
    time.sleep(0.05)
    signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)


def test_ctrl_c_stops_a_goal_and_leaves_the_engine_usable(probe):
    with progress.listening(interrupting):
        with pytest.raises(KeyboardInterrupt):
            engine.call(probe, "spin")
        assert engine.call(probe, "patient", partial=True) == "so_far"
    assert engine.call(probe, "echo", 1) == 1


def test_threads_take_turns(probe):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda n: engine.call(probe, "echo", n), range(50))) == list(range(50))


def test_prologs_own_threads_have_unbounded_integers(probe):
    assert engine.call(probe, "big_in_thread") == "true"


def test_a_forked_process_has_an_engine(probe):
    engine.call(probe, "echo", 0)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(engine.call, (probe, "echo", "child")).get(60) == "child"
        assert pool.apply_async(engine.call, (probe, "big")).get(60) == 1


def test_a_missing_or_old_prolog_gets_advice(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("sys.executable", str(tmp_path / "python"))
    with pytest.raises(RulechunkError, match=r"found no swipl.*9\.0\.4.*apt install"):
        find_prolog()
    old = tmp_path / "swipl"
    old.write_text("#!/bin/sh\necho 'PLVERSION=\"80401\";'\n")
    old.chmod(0o755)
    with pytest.raises(RulechunkError, match=r"is version 8\.4\.1.*9\.0\.4"):
        find_prolog()
