import threading

import pytest

from support.corpora import WORKED_PHRASES, sentences_with
from support.servers import Answer, WikipediaServer


@pytest.fixture
def wiki():
    with WikipediaServer(sentences_with(WORKED_PHRASES)) as server:
        yield server


def test_choices_fill_in_and_a_failed_one_can_be_retried(start, wiki):
    user, released = start(preset="paper"), threading.Event()
    user.window.workspace.consent.agreed.add(wiki.url.removeprefix("http://"))
    user.window.workspace.use_source(wiki.spec)
    user.wait_until(lambda: user.verdict and user.verdict.source.hosts)

    def hold_and_fail(request):
        if "tiger" in request.fields["srsearch"]:
            released.wait(60)
            return Answer({"error": {"code": "broken"}})
        return None

    wiki.fault = hold_and_fail
    user.type("ostrich:bird", "lion:cat", "tiger:animal")
    banner = user.results.banner
    user.wait_until(lambda: "1 of 2 choices" in banner.message.text())
    assert user.verdict is None
    assert user.results.scores.table.model().rowCount() == 1
    released.set()
    user.wait()
    assert "T8 of tiger : animal" in banner.notes.toPlainText()
    wiki.heal()
    user.click(banner.retry)
    user.wait()
    assert user.verdict.pick == 0
    assert not banner.retry.isVisible()
