"""Where the Prolog modules and the bundled data are: in the wheel, or in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "prolog").is_dir() else _PACKAGE.parents[1]

PROLOG = _ROOT / "prolog"
RULES = _ROOT / "rules"
SAMPLES = (_ROOT / "facts" / "sample", _ROOT / "facts" / "timex")

BUNDLED_MODELS = ("timex", "np", "chunk", "pos")
