"""The longer ways to ask an analogy, reworded as `a is to b as c is to ?`."""

import re

from relsim_core.text.notation import SEPARATOR, is_pair

_TERM = r"[^\s:,?]+(?: [^\s:,?]+){0,5}?"
_RELATES = r"(?:(?:is|are)(?: related| connected| linked)? to|relates? to|go(?:es)? with)"
_LIKEWISE = (
    r"(?:in (?:much |just |exactly )?)?the (?:same )?way(?: as| that| in which)?"
    r"|(?:just |exactly |much )?(?:as|like)|what|then|so"
)
_ANALOGY = re.compile(
    rf"(?:(?:just )?as |if )?(?P<a>{_TERM}) {_RELATES} (?P<b>{_TERM}),? (?:{_LIKEWISE})\b,?"
    rf"(?: (?P<c>{_TERM}) {_RELATES}\b|(?=\s*(?:$|[:?._…(]|[aA1][.)]|which\b)))",
    re.I,
)
_INVERTED = re.compile(rf", so (?:is|are) ({_TERM}) to\b", re.I)
_PAIR = re.compile(rf"({_TERM}) {_RELATES} ({_TERM})", re.I)
_BOTH_RELATED = re.compile(rf"({_TERM}) and ({_TERM}) are related (?=(?:{_LIKEWISE})\b)", re.I)
_BOTH = re.compile(rf"({_TERM}) and ({_TERM})", re.I)
_HALF = re.compile(rf"({_TERM}) {_RELATES}[\s_?.:]*", re.I)
_BLANK, _IS_TO = r"(?:_{2,}|\?)", r"(?: ?: ?| is to )"
_GAP_FIRST = re.compile(
    rf"({_BLANK}{_IS_TO}{_TERM}|{_TERM}{_IS_TO}{_BLANK})(?: ?:: ?| as )"
    rf"({_TERM}{_IS_TO}{_TERM})\.?(?=$|\t| \(| [aA][.)] )",
    re.I,
)
_DESCRIBES_THE_TASK = re.compile(r"\b(?:first|second|third|each|one|two) (?:word|term|pair)", re.I)
_WHICH = re.compile(
    r"(?: an?)? (?:what|which)(?: (?:one|word|pair))?(?: of (?:these|the following)(?: \w+)?)? ?"
    r"(?:[?:]|$)| (?:a|an|a\(n\)|its|the) ?(?=_{2}|\?|\.{3}|$)| ['\"“‘][_?.]+['\"”’]",
    re.I,
)
_ASKED_LAST = re.compile(
    r"(?:which|what|choose|select|pick|find|identify|circle) [^:?]{0,150}"
    r"\b(?:pair|analog\w+|relation\w*)\b[^:?]{0,150}\b(?:as|like|to|matches|resembles|in):? "
    r"(?P<stem>[^:?]{1,100}?(?: : |:(?! ))[^:?]{1,100}?)[?.:]?",
    re.I,
)


def reworded_stem(text: str) -> str:
    """`Bird relates to nest just as bee relates to what?` or `Which pair is like bird:nest?`"""
    if (asked := _ASKED_LAST.fullmatch(text)) and is_pair(asked["stem"]):
        return f"{asked['stem']} ::"
    if gap := _GAP_FIRST.match(text):  # The whole pair is the stem, wherever it stands.
        return f"{gap[2]} :: {gap[1]}{text[gap.end() :]}"
    if both := _BOTH_RELATED.match(text):
        text = f"{both[1]} is to {both[2]} {text[both.end() :]}"
    found = _ANALOGY.match(straight := _INVERTED.sub(r", so \1 is to", text))
    if not found or _DESCRIBES_THE_TASK.search(found[0]):
        return text
    rest = straight[found.end() :]
    if which := _WHICH.match(rest):
        rest = f" ? {rest[which.end() :].lstrip('_?. ')}"
    elif found["c"]:
        rest = re.sub(r"^ ?:", "", rest)
    third = f" {found['c']} is to" if found["c"] else ""
    return f"{found['a']} is to {found['b']} as{third}{rest}"


def reworded_pair(text: str) -> str:
    """`bee is related to hive`, or `bee and hive`."""
    found = None if SEPARATOR.search(text) else _PAIR.fullmatch(text) or _BOTH.fullmatch(text)
    return f"{found[1]} is to {found[2]}" if found else text


def reworded_half(text: str) -> str:
    """`bee is related to`, where a stem runs on to a second line."""
    return f"{found[1]} is to ?" if (found := _HALF.fullmatch(text)) else text
