"""The phrase counts that real questions need under the paper preset."""

from itertools import accumulate, product

import tantivy
from work import Result, require, timed

from relsim_core import Solver
from relsim_core.evidence.corpus.reading import Corpus
from relsim_core.evidence.index.source import Index
from relsim_core.evidence.query import Wildcard

_QUESTIONS = 100
_ROUNDS = 3


class _Recording(Index):
    def __init__(self, folder):
        super().__init__(folder)
        self.queries = []

    def count(self, query, enough=None):
        # The others ask whether a pattern occurs with any two words, which tantivy cannot.
        if enough is None:
            self.queries.append(query)
        return super().count(query, enough)

    def count_many(self, queries):
        return list(map(self.count, queries))


def counts(work):
    solver = Solver(recording := _Recording(work.index), "paper")
    for question in work.questions[:_QUESTIONS]:
        solver.solve(question)
    queries = recording.queries

    def ask_us(unit="occurrences"):
        index = Index(work.index, unit)  # Each side opens anew, and so remembers nothing.
        return timed(lambda: [count.value for count in index.count_many(queries)])

    def ask_us_singly():
        index = Index(work.index)
        return timed(lambda: [index.count(query).value for query in queries])

    def ask_tantivy():
        peer = _sentence_index(work)
        searcher, schema = peer.searcher(), peer.schema
        return timed(lambda: [searcher.search(_phrases(q, schema), 1).count for q in queries])

    for query, *both in zip(queries, ask_us("sentences")[1], ask_tantivy()[1], strict=True):
        require(both[0] == both[1], f"“{query}” is in {both[0]} or {both[1]} sentences")
    require(ask_us()[1] == ask_us_singly()[1], "counts together and one by one")
    rounds = [(ask_us()[0], ask_us_singly()[0], ask_tantivy()[0]) for _ in range(_ROUNDS)]
    ours, singly, theirs = map(min, zip(*rounds, strict=True))
    detail = f"{len(queries):,}: {ours:.2f} s, tantivy {theirs:.2f} s"
    yield Result("Phrase counts, times as fast", detail, theirs / ours, least=5)
    yield Result("  one by one", f"{singly:.2f} s", theirs / singly, least=3)


def _phrases(query, schema):
    """A union with a phrase for each length that the gaps may take."""
    words, gaps = [], [0]
    for slot in query.trimmed().slots:
        if slot is Wildcard.OPTIONAL:
            gaps[-1] += 1
        else:
            words.append(slot)
            gaps.append(0)
    if len(words) == 1:
        return tantivy.Query.term_query(schema, "text", words[0])
    phrases = [
        tantivy.Query.phrase_query(schema, "text", list(zip(accumulate(steps), words, strict=True)))
        for steps in product([0], *(range(1, gap + 2) for gap in gaps[1:-1]))
    ]
    if len(phrases) == 1:
        return phrases[0]
    return tantivy.Query.boolean_query([(tantivy.Occur.Should, phrase) for phrase in phrases])


def _sentence_index(work):
    """A sentence a document, in our tokens, so that the counts can be compared."""
    folder, done = work.folder / "sentences", work.folder / "sentences" / "done"
    if not done.exists():
        folder.mkdir(exist_ok=True)
        schema = tantivy.SchemaBuilder().add_text_field("text", tokenizer_name="whitespace").build()
        writer = tantivy.Index(schema, str(folder)).writer(2_000_000_000, 1)
        writer.delete_all_documents()
        for sentence in Corpus([work.texts()]).sentences():
            document = tantivy.Document()
            document.add_text("text", " ".join(sentence.tokens))
            writer.add_document(document)
        writer.commit()
        writer.wait_merging_threads()
        done.touch()
    return tantivy.Index.open(str(folder))
