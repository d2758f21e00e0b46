"""From a corpus as it was read to documents with tokens, columns and the wanted labels."""

from collections import Counter
from collections.abc import Sequence

from rulechunk.corpora import require_labels, require_spans
from rulechunk.documents import Document, relabel
from rulechunk.errors import RulechunkError
from rulechunk.model import PREDICTABLE_COLUMNS, add_columns, tokens_in, with_tokens
from rulechunk.settings import Settings


def prepare_examples(
    corpus: Sequence[Document],
    learner: str,
    only: Sequence[str],
    label_as: str | None,
    columns: Sequence[str] | None,
) -> tuple[list[Document], Settings]:
    """The documents to learn from, and the settings that make new text look like them."""
    require_labels(corpus, only)
    documents = [relabel(document, only, label_as) for document in corpus]
    require_spans(documents)
    style = closest_tokenisation(documents)
    documents = list(with_tokens(documents, style))
    offered = [tokens_in(document).columns for document in documents]
    shared = [name for name in offered[0] if all(name in others for others in offered)]
    if columns is None:
        columns = shared
    elif unknown := [name for name in columns if name not in (*shared, *PREDICTABLE_COLUMNS)]:
        known = ", ".join(dict.fromkeys([*shared, *PREDICTABLE_COLUMNS]))
        raise RulechunkError(f"the corpus has no column {unknown[0]!r}; choose from {known}")
    documents = list(add_columns(documents, columns))
    settings = Settings(
        learner,
        "viterbi" if learner == "weighted" else "best",
        style,
        tuple(dict.fromkeys(columns)),
        tuple(name for name in columns if _is_predictable(name, documents)),
        _label_column(documents[0]),
        tuple(only),
        label_as,
    )
    return documents, settings


def closest_tokenisation(documents: Sequence[Document]) -> str:
    """The style that is most like the corpus's own tokens, if it has any."""
    forms = Counter(form for doc in documents if doc.tokens for form in doc.tokens.forms)
    joined = sum(count for form, count in forms.items() if "-" in form.strip("-"))
    return "treebank" if forms and joined >= forms["-"] / 4 else "fine"


def _label_column(document: Document) -> int | None:
    """Worth remembering only if it is not the last."""
    rows = document.rows
    if rows and rows.label_column < len(rows.lines[0].split(rows.separator.strip(" ") or None)):
        return rows.label_column
    return None


_PENN_TAGS = set(
    "CC CD DT EX FW IN JJ JJR JJS LS MD NN NNS NNP NNPS PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH "
    "VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB # $ `` '' ( ) , . :".split()
)
_PHRASES = "ADJP ADVP CONJP INTJ LST NP PP PRT SBAR UCP VP".split()
_BUNDLED_VALUES = {
    "pos": _PENN_TAGS,
    "chunk": {"O", *(f"{role}-{phrase}" for role in "BI" for phrase in _PHRASES)},
}


def _is_predictable(name: str, documents: Sequence[Document]) -> bool:
    """Whether the column holds the tags that the bundled model gives, and not another set."""
    if name not in _BUNDLED_VALUES:
        return False
    counts = Counter(value for doc in documents for value in tokens_in(doc).columns[name])
    known = sum(counts[value] for value in _BUNDLED_VALUES[name])
    return known >= 0.95 * counts.total()
