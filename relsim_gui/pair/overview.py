"""One pair by itself: its sentences, words, similar pairs, bridges and patterns."""

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QWidget

from relsim_core.analogy.counts.word_knowledge import Word
from relsim_core.analogy.relate.profile import PairProfile, SimilarPair
from relsim_core.documents.glossary import GLOSSARY
from relsim_core.relations.bridge import PairBridge
from relsim_core.relations.definitions import Definition
from relsim_core.relations.pair_sentences import PairSentence
from relsim_gui import theme
from relsim_gui.pair.patterns import OrderPatterns
from relsim_gui.pair.section import Section
from relsim_gui.widgets.labels import span
from relsim_gui.widgets.layouts import ACROSS, DOWN, Splitter, column
from relsim_gui.widgets.links import address, words_in
from relsim_gui.widgets.pair_links import open_pair
from relsim_gui.widgets.paragraph_list import ParagraphList
from relsim_gui.widgets.rows import CENTRE, RIGHT, Cell, Column
from relsim_gui.widgets.sentence_text import origin_of, sentence_html
from relsim_gui.widgets.table import Table

_SHOWN_SENSES, _SENSES_IN_TIP = 2, 8
_WEIGHT = "Its share in a choice's bridge score, when this pair is the stem."
_Meaning = tuple[Word, tuple[Definition, ...]]


class PairOverview(QWidget):
    word_chosen = Signal(str, str)
    """With a clicked word, and the one whose neighbour it is."""

    _profile: PairProfile

    def __init__(self) -> None:
        super().__init__()
        self.sentences: ParagraphList[PairSentence] = ParagraphList("Real sentences", _sentence)
        self.words: ParagraphList[_Meaning] = ParagraphList("Definitions and neighbours", _meaning)
        self.similar: Table[SimilarPair] = Table(
            "Pairs like it",
            [Column(_similar, "Pair", share=4), Column(_score, "Score", align=RIGHT)],
        )
        self.similar.opens_pairs = False
        self.bridges: Table[PairBridge] = Table(
            "Bridges",
            [
                Column(self._bridge, "Sentence", share=11),
                Column(_fit, "Fit", "", GLOSSARY["fit"], 2, CENTRE),
                Column(_weight, "Weight", "", _WEIGHT, 2, CENTRE),
            ],
            theme.TALL_ROW_HEIGHT,
        )
        self.patterns = OrderPatterns(reverse=False), OrderPatterns(reverse=True)
        self.sentence_card = Section("Real sentences", self.sentences)
        self.similar_card = Section("Pairs like it", self.similar)
        self.bridge_card = Section("Bridges", self.bridges, "As a model reads the pair.")
        words = Section("The two words", self.words, "Definitions are WordNet's.")
        left = Splitter("pair/left", DOWN, {self.sentence_card: 60, self.bridge_card: 40})
        orders = Splitter("pair/orders", ACROSS, dict.fromkeys(self.patterns, 1))
        above = Splitter("pair/above", ACROSS, {words: 60, self.similar_card: 40})
        right = Splitter("pair/right", DOWN, {above: 60, orders: 40})
        self.setLayout(column(Splitter("pair", ACROSS, {left: 39, right: 61})))
        self.words.link_clicked.connect(lambda link: self.word_chosen.emit(*words_in(link)))
        for signal in (self.similar.clicked, self.similar.activated):
            signal.connect(self._open_similar)

    def show_profile(self, profile: PairProfile) -> None:
        self._profile = profile
        self.sentences.rows.show(profile.sentences)
        self.sentence_card.state.say("" if profile.sentences else profile.why_no_sentence)
        where = profile.source.name if profile.has_own_sentences else "the bundled corpus"
        self.sentence_card.remark.setText(f"Word for word from {where}.")
        self.words.rows.show(list(zip(profile.words, profile.definitions, strict=True)))
        unknown = "" if profile.bridges else "The model does not know this pair."
        self.similar.show_rows(profile.similar)
        self.similar_card.state.say(unknown)
        self.similar_card.remark.setText(
            "Click one." if profile.fitting_bridge else "Only guesses."
        )
        self.bridges.show_rows(profile.bridges)
        self.bridge_card.state.say(unknown)
        for each in self.patterns:
            each.show_profile(profile)

    def _open_similar(self, index: QModelIndex) -> None:
        open_pair(self, self.similar.rows.rows[index.row()].pair)

    def _bridge(self, bridge: PairBridge) -> Cell:
        tip = f"{bridge.sentence}\n({bridge.gloss})\nAs in {', '.join(map(str, bridge.examples))}"
        if bridge is self._profile.fitting_bridge:
            return Cell(bridge.sentence, bridge.gloss, tip, bold=True)
        role = "The nearest" if bridge is self._profile.bridges[0] else "A lesser likeness"
        return Cell(f"{bridge.sentence[:-1]}?", f"{role}; it may be untrue", tip, ink=theme.MUTED)


def _sentence(sentence: PairSentence) -> Cell:
    return Cell(sentence.text, origin_of(sentence), html=sentence_html(sentence))


def _meaning(meaning: _Meaning) -> Cell:
    word, senses = meaning
    texts = [f"({each.part_of_speech}) {each.text}" for each in senses] or ["No definition."]
    lines = [span(text, size=theme.NOTE) for text in texts[:1]]
    lines += [span(text, theme.MUTED, theme.NOTE) for text in texts[1:_SHOWN_SENSES]]
    near = [_link(each.word, word.term) for each in word.neighbours]
    if near:
        lines.append(span("SP neighbours: ", theme.MUTED, theme.SMALL) + ", ".join(near))
    html = f"<b>{_link(word.term, '', theme.BODY)}</b> {'<br>'.join(lines)}"
    tip = "\n".join(texts[:_SENSES_IN_TIP])
    return Cell(
        f"{word.term}: {texts[0]}", ", ".join(e.word for e in word.neighbours), tip, html=html
    )


def _link(word: str, beside: str, size: int = theme.NOTE) -> str:
    text = span(word, theme.ACCENT, size)
    return f'<a href="{address(word, beside)}" style="text-decoration:none">{text}</a>'


def _similar(similar: SimilarPair) -> Cell:
    return Cell(str(similar.pair), tip=similar.sentence, ink=theme.ACCENT, about=similar.pair)


def _score(similar: SimilarPair) -> Cell:
    return _number(similar.score)


def _fit(bridge: PairBridge) -> Cell:
    return _number(bridge.fit)


def _weight(bridge: PairBridge) -> Cell:
    return _number(bridge.weight)


def _number(value: float) -> Cell:
    return Cell(f"{value:.2f}", size=theme.NOTE, value=value)
