import re
from typing import get_args

from colorlines import Game
from colorlines.app.coaching.advice import position_of
from colorlines.app.coaching.habits import habit_of
from colorlines.app.coaching.reasons import better_sentence, fault_sentence, first_hint, sentence
from colorlines.coach.critique import Critique, critique
from colorlines.coach.faults import Fault, Harm, Omission
from colorlines.coach.reasons import Kind, Reason
from colorlines.coach.review import judge
from colorlines.coach.steps import finished

REASONS = [Reason(kind, 4, colour="G") for kind in get_args(Kind)]
FAULTS = [Fault(kind, 4, colour="G") for kind in get_args(Harm) + get_args(Omission)]


def test_each_kind_has_a_short_sentence_of_its_own():
    sentences = {*map(sentence, REASONS), *map(fault_sentence, FAULTS)}
    assert len(sentences) == len(REASONS) + len(FAULTS)
    assert all(re.fullmatch(r"[A-Z][^.{]{10,72}\.", text) for text in sentences)


def test_no_sentence_names_a_cell_or_speaks_of_the_way():
    texts = [*map(sentence, REASONS), *map(first_hint, REASONS), *map(fault_sentence, FAULTS)]
    assert not re.search(r"\b[a-i][1-9]\b|the way", " ".join(texts))


def test_numbers_colours_and_both_jobs_are_filled_in():
    assert sentence(Reason("clears", 6)) == "Clears 6 balls."
    assert sentence(Reason("reopens", 1)) == "Reopens 1 closed-off cell."
    assert fault_sentence(Fault("broke", 4, colour="R")).endswith("out of a 4-ball red line.")
    both = Reason("four", colour="O", also=Reason("unblocks", 3, colour="G"))
    assert sentence(both) == "Unblocks the green line, and makes four orange."
    assert better_sentence(Critique(Fault("idle"), both._replace(takes_landing=True))).endswith(
        "orange. It takes a cell where a ball was to land."
    )


def test_every_fault_but_the_general_one_is_a_habit():
    assert [fault.kind for fault in FAULTS if not habit_of(fault.kind)] == ["general"]


def said_of(record, number):
    whole = Game.decode(record)
    game = Game(whole.deal).advanced(whole.packed[: 3 * (number - 1)])
    position, move = position_of(game), whole.moves[number - 1]
    why = critique(position, move, finished(judge(position, move, thorough=True)).better)
    return fault_sentence(why.fault), better_sentence(why)


SLIDE = (
    "1.classic.101.cccqxlgqskkbbpkhbltqldgbsmqgkjtthcbfjjqgskwwgggdgmvqdkcpqcglfwfshpcbmpdlcwrmjkcg"
    "vcjmbxflqccjtfbnnbhfqnjdfgnrnrjgphjdcgdfghxgcs.5a8bff5e"
)
BOTH_CLEAR = (
    "1.classic.205.wjgmncpjrtngphtbtvgnsfckgbhnxcwqccbrllgqrfmjrlfvpsstdtwvnkjkmmsgwdnvwhkcfhgpplgp"
    "bnkrgtcmcflkhhbkfgtkfrssmqsfvswjktqrwkrpksdkxbhldlkgnqjshcvjjjktjkj.a624467f"
)


def test_a_slide_is_called_one():
    assert said_of(SLIDE, 24)[0] == (
        "Your move slides a ball along the purple line, and adds nothing to it."
    )


def test_a_clear_that_both_moves_make_is_credited_to_neither():
    fault, better = said_of(BOTH_CLEAR, 30)
    assert (fault.startswith("Your move"), "lears" in better) == (True, False)
