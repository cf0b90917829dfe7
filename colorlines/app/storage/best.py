"""The highest score under each rule set. It stands alone because the first paint reads it."""

from colorlines.app.storage.documents import count, require
from colorlines.app.storage.table import Table
from colorlines.engine.rules import RULE_SETS


def _parse_best(rules: str, score: object) -> int:
    require(rules in RULE_SETS)
    return count(score)


BEST: Table[int] = Table("best", _parse_best, winner=max)
