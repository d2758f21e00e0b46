"""Learning which fragments are worth classifying, from the tokens of the training spans.

All the fragments of a corpus would outnumber its spans a thousand to one. So a token may open,
close or join a candidate only if it has a fact that does so often enough, and a candidate must
contain a trigger.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from rulechunk.facts import Text

# A fact gives a role if this share of its tokens have the role.
_LEAST_SHARE = {"may_open": 0.02, "may_close": 0.03, "may_join": 0.005, "trigger": 0.12}
# A fact other than a word lets in many words at once, and so needs a greater share.
_MARKUP = {"word": 1, "class": 3, "pos": 3, "shape": 5}
# Where spans are common, it must also reach this multiple of the share among all tokens.
_LIFT = {"word": 0.1, "class": 0.25, "pos": 0.25, "shape": 1.5}
# Shares count this many more tokens without the role, so that a rare word proves little.
_UNSEEN = 2


def candidate_filter(
    text: Text, spans: Sequence[range], unused_classes: Collection[str]
) -> dict[str, list[int]]:
    """For each role of prolog/text/fragments.pl, the numbers of the facts that give it."""
    facts = _Facts(text, unused_classes)
    places = {
        "may_open": [span[0] for span in spans],
        "may_close": [span[-1] for span in spans],
        "may_join": [place for span in spans for place in span[1:-1]],
    }
    roles = {role: facts.likely(own, _LEAST_SHARE[role]) for role, own in places.items()}
    return roles | {"trigger": facts.triggers(spans)}


class _Facts:
    def __init__(self, text: Text, unused_classes: Collection[str]) -> None:
        self._places = text.places
        self._size = sum(map(len, text.sentences))
        self._lifts = [0, *(_LIFT.get(name, 0) for name, _ in text.facts)]
        self._markups = [0] + [
            0 if name == "class" and value in unused_classes else _MARKUP.get(name, 0)
            for name, value in text.facts
        ]
        self._of = [[], *([n for n in own if self._markups[n]] for own in text.lexemes)]
        self._totals = self._count(range(1, len(text.places)))

    def _count(self, places: Iterable[int]) -> Counter[int]:
        counts: Counter[int] = Counter()
        for lexeme, count in Counter(map(self._places.__getitem__, places)).items():
            for fact in self._of[lexeme]:
                counts[fact] += count
        return counts

    def _shares(self, places: Iterable[int]) -> dict[int, float]:
        return {
            fact: count / (self._totals[fact] + _UNSEEN)
            for fact, count in self._count(places).items()
        }

    def likely(self, places: Sequence[int], least: float) -> list[int]:
        """For each of the places, its most general fact that is often enough at one of them."""
        shares = self._shares(places)
        usual = len(places) / self._size
        likely = {
            fact
            for fact, share in shares.items()
            if share >= max(least * self._markups[fact], usual * self._lifts[fact])
        }
        lexemes = set(map(self._places.__getitem__, places))
        options = (likely.intersection(self._of[lexeme]) for lexeme in lexemes)
        return sorted({max(own, key=self._generality) for own in options if own})

    def _generality(self, fact: int) -> tuple[int, int, int]:
        return self._totals[fact], self._markups[fact], -fact

    def triggers(self, spans: Sequence[range]) -> list[int]:
        """The facts that are often within spans, and the likeliest word of a span with none."""
        inside = [place for span in spans for place in span]
        shares = self._shares(inside)
        usual = set(self.likely(inside, _LEAST_SHARE["trigger"]))
        others = set()
        for span in spans:
            own = [fact for place in span for fact in self._of[self._places[place]]]
            best = max((n for n in own if self._markups[n] == 1), key=shares.__getitem__)
            if usual.isdisjoint(own) and shares[best] >= _LEAST_SHARE["may_close"]:
                others.add(best)
        return sorted(usual | others)
