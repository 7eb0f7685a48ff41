"""Slow and obvious versions of what the engine does fast."""

from itertools import combinations, pairwise


def placements(query, sentence):
    """Every way to place the query's literal tokens, as tuples of positions."""

    def grow(slots, start, placed):
        if not slots:
            yield placed
        elif slots[0] == "*":
            yield from grow(slots[1:], start, placed)
            yield from grow(slots[1:], start + 1, placed)
        elif start < len(sentence) and sentence[start] == slots[0]:
            yield from grow(slots[1:], start + 1, (*placed, start))

    return {found for start in range(len(sentence)) for found in grow(query, start, ())}


def count(query, sentences):
    return sum(len(placements(query, sentence)) for sentence in sentences)


def subsequences(tokens, max_length, max_gap, max_skips):
    """The paper's step 2, by trying every subset."""
    found = set()
    for size in range(2, max_length + 1):
        for places in combinations(range(len(tokens)), size):
            kept = [tokens[place] for place in places]
            gaps = [tokens[left + 1 : right] for left, right in pairwise(places)]
            if (
                kept.count("X") == kept.count("Y") == 1
                and max(map(len, gaps)) <= max_gap
                and sum(map(len, gaps)) <= max_skips
                and not any("not" in gap for gap in gaps)
            ):
                found.add(" ".join(kept))
    return found
