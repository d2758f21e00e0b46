#!/bin/sh
# Test both bridges, and the Prolog code, on conda-forge's SWI-Prolog 9.2.9. It and a Python
# environment with janus are kept in build/bridges.
set -eu
cd "$(dirname "$0")/.."
if ! command -v micromamba >/dev/null; then
    echo "check-bridges: SKIPPED janus and SWI-Prolog 9.2.9, because micromamba is missing" >&2
    exit 0
fi
work=$PWD/build/bridges
mkdir -p "$work"
[ -x "$work/prolog/bin/swipl" ] ||
    micromamba create -y -q -p "$work/prolog" --override-channels -c conda-forge swi-prolog=9.2.9
PATH=$work/prolog/bin:$PATH
swipl --version | grep -F 9.2.9

# janus is linked to the swipl that builds it, so a cached wheel may be for another.
[ -x "$work/venv/bin/pip" ] || .venv/bin/python -m venv "$work/venv"
"$work/venv/bin/pip" install -q --disable-pip-version-check --no-cache-dir \
    -e '.[janus]' hypothesis pytest pytest-xdist

for bridge in pyswip janus; do
    echo "check-bridges: $bridge"
    RULECHUNK_BRIDGE=$bridge "$work/venv/bin/python" -m pytest -q -n 2 tests/python/engine \
        tests/python/test_parallel.py tests/python/cli/test_installation.py
done

prolog() { swipl -q -f none --no-packs --on-warning=status --on-error=status -t halt "$@"; }
# read_term/3 has this option, but 9.2.9's checker does not know it.
prolog -g 'assert_predicate_options(system:read_term/3, 3, [quasi_quotations(-any)], _)' \
    -g lint tests/prolog/lint.pl
prolog -g run tests/prolog/run.pl >"$work/plunit.log" 2>&1 || {
    grep -v ' passed (' "$work/plunit.log"
    exit 1
}
echo "check-bridges: passed"
