"""The window says how it read a file, and reads it again in another encoding."""


def test_a_garbled_file_is_read_again_in_the_encoding_chosen(start, tmp_path):
    user = start()
    bar = user.window.file_report
    assert bar.isHidden()
    (path := tmp_path / "quiz.txt").write_bytes("Week 3\n\nŁódź:city :: oak:tree".encode("cp1250"))
    user.window.files.open(path)
    user.wait()
    assert bar.message.text() == (
        "Read 1 question with no answer from quiz.txt as a worksheet, in Windows-1252. "
        "Skipped line 1 (“Week 3”)."
    )
    next(each for each in bar.encodings.actions() if "1250" in each.text()).trigger()
    user.wait()
    assert "in Windows-1250" in bar.message.text()
    assert user.verdict.question.stem.first == "łódź"


def test_words_under_a_gap_are_its_choices_and_not_more_gaps(start):
    user = start()
    user.paste("bird : nest :: bee : ____\nhoney    hive    flower")
    assert [pair.second for pair in user.verdict.question.choices] == ["honey", "hive", "flower"]
