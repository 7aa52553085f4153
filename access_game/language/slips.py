"""Finds the words of which a typed one could be a slip of the fingers."""

from collections.abc import Collection, Sequence

# A word of this length may have two slips in it, and a shorter one only one.
LONG_WORD = 7
# A word of another language must have this length, or any slip would find one.
SHORTEST_FOREIGN = 5


def _slips(typed: str, word: str) -> int:
    """How many letters are wrong, missing, added, or swapped with the next."""
    rows = [list(range(len(word) + 1))]
    for i, char in enumerate(typed, 1):
        row = [i]
        for j, other in enumerate(word, 1):
            cost = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (char != other))
            swapped = i > 1 and j > 1 and (char, typed[i - 2]) == (word[j - 2], other)
            row.append(min(cost, rows[-2][j - 2] + 1) if swapped else cost)
        rows.append(row)
    return rows[-1][-1]


def near(typed: str, own: Collection[str], foreign: Collection[str]) -> Sequence[str]:
    """The likeliest comes first: few slips, the player's language, the same letters."""
    most = dict.fromkeys((word for word in foreign if len(word) >= SHORTEST_FOREIGN), 1)
    most |= {word: 2 if len(word) >= LONG_WORD else 1 for word in own}
    slips = {w: _slips(typed, w) for w, limit in most.items() if abs(len(w) - len(typed)) <= limit}

    def rank(word: str) -> tuple[object, ...]:
        return (
            slips[word],
            word not in own,
            sorted(word) != sorted(typed),
            word[0] != typed[0],
            word,
        )

    return sorted((word for word in slips if slips[word] <= most[word]), key=rank)
