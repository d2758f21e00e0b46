"""Finding the mistakes that a person makes in editing a rule file or a lexicon."""

from rulechunk.mistakes.in_lexicons import check_lexicon
from rulechunk.mistakes.in_models import check_model
from rulechunk.mistakes.naming import Findings

__all__ = ["Findings", "check_lexicon", "check_model"]
