"""A count that the source did not keep is said to be so, and never as “at least 0”."""

import pytest

from relsim_core.analogy.method.pair_counts import HitCount
from relsim_core.evidence.source import Count
from relsim_gui.sources.console import QueryConsole


def test_the_console_says_that_the_pack_recorded_none(user):
    console = user.window.pages.open("Sources").findChild(QueryConsole)
    user.wait()
    console.query.setText("spoon * galaxy")
    console.run.click()
    user.wait()
    assert console.count.text().startswith("None recorded in the bundled pack.")


@pytest.mark.parametrize(
    ("count", "text"),
    [
        (Count(0), "0"),
        (Count(0, exact=False), "none recorded"),
        (Count(3, exact=False), "at least 3"),
        (HitCount(0, exact=False), "≈ 0"),
        (HitCount(3, exact=False), "≥ 3"),
    ],
)
def test_only_a_lower_bound_above_0_is_given_as_one(count, text):
    assert str(count) == text
