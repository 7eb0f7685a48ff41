"""Questions for the tests of quizzes."""

from relsim_core import Pair, Question


def question(stem, *choices, answer=None, group=None):
    stem, *choices = (Pair(*pair.split(":")) for pair in (stem, *choices))
    return Question(stem, tuple(choices), answer, group)


YOUNG = question("cub:bear", "hoof:pony", "foal:horse", "cat:kitten", answer=1)
GENERATED = question(
    "mason:trowel", "calf:cow", "barber:razor", answer=1, group="machine-made, easy"
)
DISPUTED = question("cub:bear", "hoof:pony", "foal:horse", answer=0)
UNKEYED = question("cub:bear", "foal:horse", "hoof:pony")
MARKUP = Question(
    Pair("Łódź", "</script><script>document.title = 'x'</script>"),
    (
        Pair("Москва", "<img src=x onerror=alert(1)>"),
        Pair("%50% a=b", "{c}~d\\n #let $e$ *f*"),
        Pair("[html]g &amp; h", "i // j"),
    ),
    answer=1,
)
