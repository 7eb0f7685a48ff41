"""Cutting many chunks at once, where they hold only ASCII words and punctuation.

Nine distinct chunks in ten are like that. `text.tokens` has the full rules, and cuts the rest.
"""

from string import ascii_letters, punctuation

import numpy as np

from relsim_core.evidence.corpus.chunks import LINE_END, MASKS, SPACE, eight_bytes_from_each
from relsim_core.storage.formats import Array
from relsim_core.text.tokens import ABBREVIATIONS, NUMBER

_IS_LETTER = np.isin(np.arange(256), list(ascii_letters.encode()))
_IS_MARK = np.isin(np.arange(256), [ord(mark) for mark in punctuation + "\n" if mark not in "$_'"])
_HYPHEN, _DOT, _APOSTROPHE = b"-.'"
_FINAL_S = int.from_bytes(b"s\n", "little")
_LOWER_CASE = np.uint64(0x2020202020202020)
_SPECIAL = [NUMBER, "cannot", *(f"{each}." for each in ABBREVIATIONS)]
_SPECIAL_STARTS = {
    length: [int.from_bytes(each.encode(), "little") for each in _SPECIAL if len(each) == length]
    for length in set(map(len, _SPECIAL))
}


def space_simple_chunks(codes: Array) -> tuple[Array, bytes]:
    """Takes the UTF-8 of chunks that have a line each. Returns which of them are simple, and the
    lines of those with a space before each token."""
    ahead = eight_bytes_from_each(codes)
    is_letter = _IS_LETTER.take(codes)
    before_letter, after_letter = np.roll(is_letter, -1), np.roll(is_letter, 1)
    in_word = is_letter | (codes == _HYPHEN) & after_letter & before_letter
    apostrophes = np.flatnonzero((codes == _APOSTROPHE) & after_letter)
    possessives = apostrophes[ahead[apostrophes + 1] & MASKS[2] == _FINAL_S]
    starts_token = ~(in_word & np.roll(in_word, 1))
    starts_token[possessives + 1] = False

    needs_rules = ~(is_letter | _IS_MARK.take(codes)) | (codes == _DOT) & before_letter
    needs_rules[possessives] = False
    words = np.flatnonzero(starts_token & is_letter)
    beginnings = ahead[words] | _LOWER_CASE
    for length, special in _SPECIAL_STARTS.items():
        needs_rules[words[np.isin(beginnings & MASKS[length], np.array(special, np.uint64))]] = True

    line_ends = np.flatnonzero(codes == LINE_END)
    is_simple = np.ones(len(line_ends), bool)
    is_simple[line_ends.searchsorted(np.flatnonzero(needs_rules))] = False
    kept = np.repeat(is_simple, np.diff(line_ends, prepend=-1))
    return is_simple, np.insert(codes[kept], np.flatnonzero(starts_token[kept]), SPACE).tobytes()
