"""The bars and the heat scale that every view shares."""

from types import SimpleNamespace

import pytest

from relsim_core.documents.bar_charts import Bar, BarChart, decision_waterfall
from relsim_core.documents.heat_scale import HeatScale


def test_a_waterfall_lays_its_parts_end_to_end_and_its_total_from_zero():
    choice = SimpleNamespace(decision=1.0, contributions={"up": 4.0, "none": None, "down": -2.0})
    chart = decision_waterfall(SimpleNamespace(baseline=-1.0), choice)
    assert [(bar.label, bar.start, bar.end) for bar in chart.bars] == [
        ("baseline", 0, -1),
        ("up", -1, 3),
        ("none", 3, 3),
        ("down", 3, 1),
        ("= decision", 0, 1),
    ]
    assert chart.position(0) == 0.25
    assert chart.extent(chart.bars[3]) == (0.5, 0.5)


def test_bars_that_are_all_zero_have_no_width():
    bar = Bar("tie", 0.0)
    assert BarChart((bar,)).extent(bar) == (0, 0)


def test_the_heat_scale_spans_two_to_four_powers_of_ten():
    assert HeatScale.spanning([0.5, 0.0, None]) == HeatScale(0.01, 1.0)
    scale = HeatScale.spanning([1e-9, 0.5])
    assert [scale.level(score) for score in (1e-9, 1e-3, 1.0)] == pytest.approx([0, 0.25, 1])
