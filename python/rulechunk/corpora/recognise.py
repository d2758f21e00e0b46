"""Telling a file's format from its name and its first lines.

`.txt` says nothing, since CoNLL-2000 is `train.txt`. Text is taken for columns only on the
evidence of its tags, and more is asked of a file that is to be tagged, which may well be prose.
"""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from rulechunk.corpora.conll import DOCSTART, are_chunk_tags
from rulechunk.corpora.headings import header_of
from rulechunk.corpora.tables import find_header
from rulechunk.schemes import split_tag

_BY_SUFFIX = {
    "conll": ".conll .conll2000 .conll2002 .conll2003 .iob .iob2 .bio .bioes .bilou",
    "conllu": ".conllu",
    "timeml": ".tml .timeml .xml .sgm .sgml",
    "jsonl": ".jsonl .ndjson .json",
    "treebank": ".mrg .ptb",
    "csv": ".csv",
}
FORMAT_OF_SUFFIX = {suffix: name for name, known in _BY_SUFFIX.items() for suffix in known.split()}

# The tags of the Penn Treebank and of Universal Dependencies.
_POS_TAGS = frozenset(
    """CC CD DT EX FW IN JJ JJR JJS LS MD NN NNS NNP NNPS PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH
    VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB . , : `` '' ( ) $ # -LRB- -RRB- ADJ ADP ADV AUX CCONJ
    DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ VERB X""".split()  # noqa: SIM905
)
_ALSO_WORDS = frozenset({"IN", "TO", "CD", "MD", "EX", "UH", "PART", "X", "CC"})
_HEAD_LINES = 400
_HEAD_CHARACTERS = 1 << 22
_LINE_END = re.compile(r"\r\n?|\n")
_SIGNS = {
    ".xml": r"<(?:TimeML|TIMEX[23]|DOC|TEXT)[\s>]",
    ".json": r'"(?:text|tokens|words|spans|entities|label)"\s*:\s*["\[]',
    ".csv": r'(?m)word|token|form|text|[,;\t]"?(?:O|[BI]-\w+)"?\s*$',
}
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:')
_TIMEML = re.compile(r"<TimeML[\s>]|<TIMEX[23][\s>]|\A\s*<DOC[\s>]", re.IGNORECASE)
_TREE = re.compile(r"\s*+(?:\*x\*.*+\s*+)*+\(\s*(?:[A-Z][A-Z0-9=-]*\s*)?\([A-Z][^\s()]*\s*[^\s)]")
_LEAF = re.compile(r"\([^\s()]++\s++[^\s()]++\)\s*+\)")
_CONLLU_ROW = re.compile(r"1(?:-\d+)?(?:\t[^\t]*){9,10}")
_TAG_LIKE = re.compile(r"[^\W\d][\w$+|=:.-]{0,19}|[^\w\s]{1,2}")


def recognise(name: str, head: str, labelled: bool) -> str:
    """The format of the file that begins with `head`."""
    head = head[:_HEAD_CHARACTERS]
    lines = [line.strip() for line in _LINE_END.split(head, _HEAD_LINES)]
    if len(lines) > _HEAD_LINES:
        lines.pop()
    head = "\n".join(lines)
    rows = [line for line in lines if line and not line.startswith("#")]
    by_suffix = FORMAT_OF_SUFFIX.get(Path(name).suffix.lower())
    if rows and _CONLLU_ROW.fullmatch(rows[0]):
        return "conllu"
    if by_suffix is None and _JSON.match(head):
        return "jsonl"
    if by_suffix in (None, "conll") and _is_spreadsheet(lines):
        return "csv"
    if by_suffix:
        return by_suffix
    if _TIMEML.search(head) and (labelled or head.lstrip().startswith("<")):
        return "timeml"
    if _TREE.match(head) and _LEAF.search(head):
        return "treebank"
    if rows and _is_columns(rows, "" in lines[1:-1], labelled):
        return "conll"
    if rows and _is_slashed(" ".join(rows).split(maxsplit=5000)[:5000], labelled):
        return "slash"
    return "text"


def is_foreign(name: str, head: str) -> bool:
    """Whether a file in a corpus folder is some other XML, JSON or CSV, such as a manifest."""
    signs = _SIGNS.get(Path(name).suffix.lower())
    return signs is not None and not re.search(signs, head[:_HEAD_CHARACTERS], re.IGNORECASE)


def _is_spreadsheet(lines: list[str]) -> bool:
    """Whether there is a header that the CoNLL reader would not follow."""
    header = find_header(lines)
    if header is None:
        return False
    index, delimiter, headings = header
    titled = any(line and not line.startswith("#") for line in lines[:index])
    below = [line for line in lines[index + 1 :] if line]
    if not below or sum(delimiter in line for line in below) < 0.9 * len(below):
        return False
    return delimiter != "\t" or titled or (headings.sentence, headings.document) != (None, None)


def _is_columns(rows: list[str], has_blank_lines: bool, labelled: bool) -> bool:
    if rows[0].startswith(DOCSTART):
        return True
    table = [row.split("\t") if "\t" in row else row.split(maxsplit=1000) for row in rows]
    headed = header_of(table[0]) is not None
    header, table = table[:headed], table[headed:]
    if not table:
        return False
    width = Counter(map(len, table)).most_common(1)[0][0]
    regular = [[cell.strip('" ') for cell in fields] for fields in table if len(fields) == width]
    if width < 2 or len(regular) < len(table) * (0.5 if labelled else 0.75):
        return False
    first, *columns = zip(*regular, strict=True)
    named = headed and len(header[0]) == width and len(regular) == len(table)
    if (
        named
        or (len(first) > 1 and are_chunk_tags(first))
        or any(_are_tags(column, labelled) for column in columns)
    ):
        return True
    # Tags of a set that is not known here: short names, in a table that is plainly of sentences.
    tabbed = all("\t" in row for row in rows)
    column = columns[-1] if labelled else columns[0]
    if len(regular) < len(table) * 0.9 or not all(map(_TAG_LIKE.fullmatch, column)):
        return False
    repeats = len(set(column)) * 2 <= len(column)
    if labelled:
        return tabbed or repeats or (len(column) > 1 and all(map(_is_upper, column)))
    return repeats and len(column) >= 20 and has_blank_lines


def _is_upper(tag: str) -> bool:
    return tag == tag.upper()


def _is_slashed(words: list[str], labelled: bool) -> bool:
    words = [word for word in words if word not in ("[", "]")]
    tags = [tag for form, _, tag in (word.rpartition("/") for word in words) if form and tag]
    if not tags or len(tags) < len(words) * (0.7 if labelled else 0.9):
        return False
    return _are_tags(tags, labelled) or (
        all(map(_TAG_LIKE.fullmatch, tags)) and (labelled or len(set(tags)) * 2 <= len(tags) >= 20)
    )


def _are_tags(column: Sequence[str], labelled: bool) -> bool:
    """Whether these are chunk tags or parts of speech, and not words like `I` and `e-mail`."""
    tags = [tag.upper() for tag in column if split_tag(tag)]
    named = any(re.match(r"[BI]-[^\W\d]", tag) for tag in tags)
    if labelled:
        if len(tags) * 2 >= len(column) and (named or "O" in tags or "B" in tags):
            return True
    elif len(tags) >= len(column) * 0.75 and (
        (len(column) > 1 and (named or "O" in tags)) or re.fullmatch("B-[A-Z]{2,}", column[0])
    ):
        return True
    pos = [tag for tag in column if tag in _POS_TAGS]
    sure = any(tag[0].isalpha() and tag not in _ALSO_WORDS for tag in pos)
    return sure and len(pos) >= len(column) * 0.7
