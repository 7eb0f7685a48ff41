from relsim_core.evidence.index.derived_packs import derived_pack_folder
from support.corpora import index_of

LINES = ["zorbs and quibs glow, quibs and zorbs hum, rocks and bricks sit"] * 500


def test_a_long_texts_words_are_learnt_only_when_asked_for(user, tmp_path):
    index = index_of(LINES, tmp_path)
    page = user.window.pages.open("Categories")
    user.window.workspace.use_source(index.folder)
    user.wait()
    assert page.offer.isVisible()
    assert "not those of the index “index”" in page.offer.message.text()
    assert "a few seconds" in page.offer.message.text()
    assert not derived_pack_folder(index).exists()

    user.click(page.offer.learn)
    assert page.offer.cancel.isVisible()
    user.wait()
    assert not page.offer.isVisible()
    page.form.show_seeds(["zorbs"], ["rocks"])
    page.sort()
    user.wait()
    assert {"quibs", "bricks"} & set(page.results.categorization.words)
