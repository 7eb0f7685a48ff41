"""Small corpora whose counts are known."""

import random

from relsim_core.evidence.index.build import build_index
from relsim_core.evidence.index.source import Index

WORKED_PHRASES = {
    "ostrich is a large bird": 6,
    "ostrich is a bird": 6,
    "lion is a large cat": 8,
    "lion is a large animal": 2,
    "tiger is a large cat": 8,
}

WIKI_DUMP = """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11">
<siteinfo><sitename>A wiki</sitename></siteinfo>
<page><title>Lion</title><ns>0</ns>
<revision><text>An old revision.</text></revision>
<revision><comment>A remark</comment><text xml:space="preserve">{{Infobox
| name = Lion
}}
[[File:Lion.jpg|thumb|A [[lion]] asleep]]
The '''lion''' ({{lang|la|leo}}) is a [[wikt:large|large]]
[[Felidae|cat]] of [[Africa]] &amp;amp; India.&lt;ref&gt;A book.&lt;/ref&gt;
[[Lion]]s hunt at night.
== Life ==
* A pride has cubs&lt;!-- A note --&gt;
{| class="wikitable"
| weight || 190
|}
[[Category:Cats|Lion]] [[de:Löwe]]</text></revision></page>
<page><title>Lions</title><ns>0</ns><redirect title="Lion"/>
<revision><text>#REDIRECT [[Lion]]</text></revision></page>
<page><title>Talk:Lion</title><ns>1</ns><revision><text>I disagree.</text></revision></page>
<page><title>Ostrich</title><ns>0</ns>
<revision><text>An ostrich is a large bird.</text></revision></page>
</mediawiki>
"""


def sentences_with(phrases):
    """Each phrase so many times, among made-up words, so that no two sentences are the same."""
    chance = random.Random(0)

    def padding():
        return " ".join("".join(chance.choices("bdfgklmnprtv", k=7)) for _ in range(3))

    return [f"{padding()} {text} {padding()}." for text, n in phrases.items() for _ in range(n)]


def random_sentences(seed, words=("ant", "bee", "cow", "doe", "elk", ","), sentences=120):
    chance = random.Random(seed)
    return [chance.choices(words, k=chance.randint(1, 9)) for _ in range(sentences)]


def index_of(lines, folder, **options):
    folder.mkdir(exist_ok=True, parents=True)
    (folder / "text.txt").write_text("\n".join(lines), encoding="utf-8")
    build_index(folder / "index", [folder / "text.txt"], **options)
    return Index(folder / "index")
