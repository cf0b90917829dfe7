import pytest

from colorlines.app.answer_times import AnswerTimes


@pytest.mark.parametrize(
    ("milliseconds", "slow"),
    [
        ([], False),
        ([90, 90], False),
        ([5, 5, 5], True),
        ([4, 4, 4, 4, 4], False),
        ([90, 2, 2, 90, 2, 2, 90], False),
        ([3, 9, 3, 9, 9], True),
        ([9] * 20 + [2, 2], True),
        ([9] * 20 + [2, 2, 2], False),
    ],
)
def test_a_device_is_slow_while_most_of_its_last_five_answers_were(milliseconds, slow):
    times = AnswerTimes()
    for time in milliseconds:
        times.note(time / 1000)
    assert times.slow == slow
