"""The two ways into SWI-Prolog. Each carries one string in and one string out, as bindings."""

import atexit
import ctypes
import os
from collections.abc import Callable
from pathlib import Path

from rulechunk.engine.installation import Installation, find_prolog
from rulechunk.engine.terms import atom
from rulechunk.errors import RulechunkError

Exchange = Callable[[str, str], str]
"""Calls `bridge:name(+Text, -String)`, given the name and the text."""


def bridge_name() -> str:
    return os.environ.get("RULECHUNK_BRIDGE", "pyswip")


def open_bridge(module: Path) -> Exchange:
    """Start Prolog and load `module`. The calling thread must make every later call."""
    name = bridge_name()
    if name not in _BRIDGES:
        raise RulechunkError(f"RULECHUNK_BRIDGE is {name!r}; choose {' or '.join(_BRIDGES)}")
    return _BRIDGES[name](find_prolog(), f"use_module({atom(str(module))}, [])")


def _pyswip(prolog: Installation, load: str) -> Exchange:
    os.environ.update(SWI_HOME_DIR=prolog.home, LIBSWIPL_PATH=prolog.library)
    from pyswip import Prolog, core

    # Its exit hook would shut Prolog down from a thread that does not own it.
    atexit.unregister(core.cleanupProlog)
    list(Prolog.query(load))

    def exchange(name: str, request: str) -> str:
        frame = core.PL_open_foreign_frame()
        try:
            args = core.PL_new_term_refs(2)
            core.PL_put_chars(args, core.PL_STRING | core.REP_UTF8, -1, request.encode())
            predicate = core.PL_predicate(name, 2, "bridge")
            flags = core.PL_Q_NODEBUG | core.PL_Q_CATCH_EXCEPTION
            if not core.PL_call_predicate(None, flags, predicate, args):
                raise RulechunkError(f"SWI-Prolog could not run bridge:{name}/2")
            reply = ctypes.c_char_p()
            flags = core.CVT_ATOM | core.CVT_STRING | core.REP_UTF8 | core.BUF_DISCARDABLE
            core.PL_get_chars(args + 1, ctypes.byref(reply), flags)
            return (reply.value or b"").decode()
        finally:
            core.PL_discard_foreign_frame(frame)

    return exchange


def _janus(prolog: Installation, load: str) -> Exchange:
    # Importing janus beside an older Prolog aborts the process.
    if prolog.version < (9, 1, 12):
        raise RulechunkError(f"janus needs SWI-Prolog 9.1.12 or later; {prolog.program} is older")
    os.environ["SWI_HOME_DIR"] = prolog.home
    try:
        import janus_swi
    except ImportError as error:
        raise RulechunkError(f"cannot use janus ({error}); install the `janus` extra") from None
    janus_swi.attach_engine()
    janus_swi.query_once(load)
    return lambda name, request: str(janus_swi.apply_once("bridge", name, request))


_BRIDGES = {"pyswip": _pyswip, "janus": _janus}
