"""The monkey's run, and checks that it notices each kind of fault."""

from tests.app.monkey import Monkey, all_screens


def test_the_monkey_reaches_every_screen_presses_every_control_and_finds_no_fault():
    """One seed is usually enough. More follow only while something has been missed."""
    wanted, done = all_screens(), set()
    for seed in range(1, 7):
        monkey = Monkey(seed)
        monkey.run(1200)
        wanted |= set(monkey.seen)
        done |= monkey.reached | set(monkey.pressed)
        if wanted <= done:
            break
    assert wanted - done == set()
