import re
from typing import get_args

from colorlines.app.coaching.habits import HABITS, habit_of
from colorlines.app.coaching.reasons import critique_sentence, fault_clause, first_hint, sentence
from colorlines.coach.critique import Critique
from colorlines.coach.faults import Fault, Harm, Omission
from colorlines.coach.reasons import Kind, Reason
from colorlines.puzzles.themes import THEMES

REASONS = [Reason(kind, 12) for kind in get_args(Kind)]
FAULTS = [Fault(kind, 12) for kind in get_args(Harm) + get_args(Omission)]
CRITIQUES = [Critique(fault, reason) for fault in FAULTS for reason in REASONS]


def test_each_kind_has_a_short_sentence_of_its_own():
    sentences = set(map(sentence, REASONS))
    assert len(sentences) == len(REASONS)
    assert all(len(text) <= 60 and text.endswith(".") and "{" not in text for text in sentences)


def test_each_critique_is_one_sentence_of_its_own():
    sentences = set(map(critique_sentence, CRITIQUES))
    assert len(sentences) == len(CRITIQUES)
    assert all(re.fullmatch(r"[A-Z][^.{]{20,110}\.", text) for text in sentences)


def test_no_reason_names_a_cell():
    texts = [*map(sentence, REASONS), *map(first_hint, REASONS), *map(critique_sentence, CRITIQUES)]
    assert not re.search(r"\b[a-i][1-9]\b", " ".join(texts))


def test_numbers_are_filled_in():
    assert sentence(Reason("clears", 6)) == "Clears 6 balls."
    assert sentence(Reason("reopens", 1)) == "Reopens 1 closed-off cell."
    assert fault_clause(Fault("sealed", 1)) == "Your move seals off 1 cell"
    assert (
        critique_sentence(Critique(Fault("broke", 4), Reason("unblocks", 3)))
        == "Your move breaks up a line of 4; the better one unblocks a line of 3."
    )


def test_every_fault_but_the_general_one_is_a_habit_with_puzzles_to_match():
    assert [fault.kind for fault in FAULTS if not habit_of(fault.kind)] == ["general"]
    assert {habit.theme for habit in HABITS.values()} <= set(THEMES)
