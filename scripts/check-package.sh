#!/bin/sh
# Install rulechunk as a user would, from a wheel and from a git URL, each into a clean environment
# outside the checkout, and use it there. The git URL gives the last commit.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset PYTHONPATH
# Set-up may have put swipl there.
PATH=$PATH:$root/.venv/bin
export PIP_DISABLE_PIP_VERSION_CHECK=1

check() {
    echo "check-package: $1"
    rm -rf env model.pl
    "$root/.venv/bin/python" -m venv env
    env/bin/pip install -q --no-compile "$1"
    ls env/lib/python*/site-packages/rulechunk/py.typed
    env/bin/rulechunk doctor >doctor.txt || { cat doctor.txt; exit 1; }
    grep 'ok  *rulechunk .*site-packages' doctor.txt
    env/bin/rulechunk learn sample/train -o model.pl
    env/bin/rulechunk tag model.pl --text 'We left on Friday.' | grep -F '[Friday]DATE'
    env/bin/rulechunk evaluate model.pl sample/test --report report.html
    test -s report.html
    env/bin/rulechunk rules np --grammar | grep -F 'sentences of the sample text'
}

cp -R "$root/facts/sample" .
"$root/.venv/bin/python" -m pip wheel -q --no-deps -w wheels "$root"
check wheels/rulechunk-*.whl
check "git+file://$root"
