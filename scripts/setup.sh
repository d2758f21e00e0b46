#!/bin/sh
# Leave a working .venv/bin/rulechunk, installing SWI-Prolog if it is missing or too old.
#
#     scripts/setup.sh [EXTRAS]      such as dev,bench
#
# PYTHON names the interpreter for a new .venv. A second run installs nothing.
set -eu
cd "$(dirname "$0")/.."
extras=${1:-}
venv=$PWD/.venv
PATH=$venv/bin:$PATH

say() { echo "setup: $*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }

apt_install() {
    have apt-get || return 1
    sudo=
    if [ "$(id -u)" != 0 ]; then
        have sudo || return 1
        sudo=sudo
    fi
    say "installing $1 with ${sudo:+sudo }apt-get"
    # One unreachable source fails the update, yet the others may hold the package.
    $sudo apt-get update -qq >&2 || true
    $sudo env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$1" >&2
}

brew_install() {
    have brew || return 1
    say "installing $1 with Homebrew"
    brew install "$1" >&2
}

# Into an environment of its own inside .venv, so the user's environments stay as they are.
conda_install_prolog() {
    for conda in micromamba mamba conda; do
        have $conda || continue
        say "installing swi-prolog with $conda"
        rm -rf "$venv/prolog"
        $conda create -y -q -p "$venv/prolog" --override-channels -c conda-forge swi-prolog >&2 ||
            continue
        ln -sf "$venv/prolog/bin/swipl" "$venv/bin/swipl"
        say "swipl is in .venv/bin; outside make, run '. .venv/bin/activate' first"
        return 0
    done
    return 1
}

find_python() {
    for python in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return 0
        fi
    done
    say "found no Python 3.11 or later${PYTHON:+ at $PYTHON}; install one, or name it with PYTHON="
    return 1
}

create_venv() {
    find_python
    # Debian and Ubuntu package the venv module's installer apart.
    if ! "$python" -c 'import ensurepip' 2>/dev/null; then
        apt_install "$("$python" -c 'import sys; print("python3.%d-venv" % sys.version_info[1])')" ||
            true
    fi
    say "creating .venv with $python"
    "$python" -m venv "$venv"
    rm -f "$venv"/installed*
}

check_prolog() {
    "$venv/bin/python" -c '
import sys
from rulechunk.engine.installation import find_prolog
from rulechunk.errors import RulechunkError
try:
    find_prolog()
except RulechunkError as error:
    sys.exit(f"setup: {error}")'
}

has_prolog() { check_prolog 2>/dev/null; }

[ -x "$venv/bin/python" ] && [ -e "$venv/bin/pip" ] || create_venv

# The install is editable, so only a move or a change to pyproject.toml makes it stale.
state="$PWD $(cksum <pyproject.toml)"
stamp=$venv/installed${extras:+-$extras}
if [ ! -x "$venv/bin/rulechunk" ] || [ "$(cat "$stamp" 2>/dev/null)" != "$state" ]; then
    say "installing rulechunk${extras:+[$extras]} into .venv"
    "$venv/bin/python" -m pip install -q --disable-pip-version-check -e ".${extras:+[$extras]}" >&2
    echo "$state" | tee "$venv/installed" >"$stamp"
fi

# A distribution's package may be too old, so each attempt is checked.
has_prolog ||
    { apt_install swi-prolog-nox && has_prolog; } ||
    { brew_install swi-prolog && has_prolog; } ||
    { conda_install_prolog && has_prolog; } ||
    check_prolog
