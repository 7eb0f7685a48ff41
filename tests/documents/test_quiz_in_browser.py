"""The HTML quiz in Chromium, on a phone's screen and with no network."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from relsim_core.documents.quizzes.writing import write_quiz
from relsim_core.tasks.progress import Progress
from support.quizzes import DISPUTED, GENERATED, MARKUP, UNKEYED, YOUNG

pytestmark = pytest.mark.browser
PHONE = {"width": 320, "height": 640}


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "Install Chromium, and put it on PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])


@pytest.fixture
def visit(browser, solvers, tmp_path):
    """Any error, dialog or request for another file fails the test."""
    faults, contexts, path = [], [], tmp_path / "quiz.html"

    def visit(*questions, is_key=False, **options):
        write_quiz(questions, "Week 1", path, solvers["default"], Progress(), is_key=is_key)
        contexts.append(browser.new_context(offline=True, viewport=PHONE, **options))
        page = contexts[-1].new_page()
        for event in ("pageerror", "console", "dialog"):
            page.on(event, lambda fault: faults.append(str(fault)))
        page.on("request", lambda sent: sent.url == path.as_uri() or faults.append(sent.url))
        page.goto(path.as_uri())
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not faults


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_it_marks_itself_by_keyboard_alone(visit):
    page = visit(YOUNG, GENERATED, UNKEYED)
    assert not {"young", "fits", "answer"} & set(page.inner_text("#q1").split())
    press(page, "Tab", "ArrowDown", "Enter")
    assert "Right." in page.inner_text("#q1")
    assert "A cat is a young kitten. Its words are in the wrong order." in page.inner_text("#q1")
    press(page, "Tab", "a", "Enter")
    assert "Wrong. The answer is B." in page.inner_text("#q2")
    press(page, "Tab", "Space", "Enter")
    assert "Not marked." in page.inner_text("#q3")
    assert page.inner_text("#score") == "1 of 2 right. Finished."
    press(page, "Tab", "Enter")
    assert page.inner_text("#score") == "3 to go."
    assert "Right." not in page.inner_text("#q1")


def test_it_works_by_touch_and_the_key_rules(visit):
    page = visit(DISPUTED, is_mobile=True, has_touch=True)
    page.tap("text=Hint")
    assert "A cub is a young bear." in page.inner_text("#q1")
    page.tap("label >> text=hoof")
    page.tap("button >> text=Check")
    assert "the model picks B. The key rules." in page.inner_text("#q1")
    assert page.inner_text("#score") == "1 of 1 right. Finished."


def test_users_text_stays_text_and_fits_a_phone(visit):
    page = visit(MARKUP, is_key=True)
    for pair in (MARKUP.stem, *MARKUP.choices):
        assert " : ".join(pair.cased) in page.inner_text("#q1")
    assert page.title() == "Week 1: key"
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_without_scripts_a_student_can_still_see_the_answer(visit):
    page = visit(YOUNG, java_script_enabled=False)
    page.locator("summary").last.click()
    assert "B. “A foal is a young horse.”" in page.inner_text("#q1")
