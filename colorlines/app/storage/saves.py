"""A saved game, and the document that holds it: its record, and a snapshot of its position."""

from collections.abc import Generator
from enum import IntEnum, StrEnum, auto
from typing import Annotated, NamedTuple

from colorlines.app.storage.rows import Day, Document, Key, PlayerName, decode, key_of, to_json
from colorlines.engine import record
from colorlines.engine.board import Board
from colorlines.engine.game import Game
from colorlines.engine.turn import Deal, State

GAME = "game:"
_REPLAY_STEP = 32 * record.MOVE_WIDTH


class Kind(StrEnum):
    """The kinds of game that are saved."""

    ORDINARY = auto()
    DAILY = auto()  # the attempt that counts for its date
    LINKED = auto()  # a game from a link, or a daily deal played for practice


class Phase(StrEnum):
    """The stages of a game."""

    PLAYING = auto()  # the board takes moves
    ENDING = auto()  # the board is full, or New was pressed, and there is still a way back
    FINISHED = auto()  # the result is recorded


class Help(IntEnum):
    """The amount of help that a game has had. It only ever rises."""

    NONE = 0
    REVIEWED = 1  # the game becomes assisted if play goes on
    ASSISTED = 2


class Save(NamedTuple):
    """A game, and what is known about it besides its moves."""

    game: Game
    kind: Kind
    id: Key  # tells it from this device's other games on the same deal
    day: Day  # the date of its last move, or of its end
    stamp: int = 0  # of its last move, Undo or finish
    phase: Phase = Phase.PLAYING
    help: Help = Help.NONE
    to_beat: int = 0  # Best when the game began, or a challenge's score
    link: str = ""  # the fragment that opens a linked game
    redo: Annotated[str, record.is_packed] = ""  # the undone moves
    seconds: int = 0  # the time played
    name: PlayerName = ""  # what the final score's name field holds
    shows_score: bool = False  # whether the final score is open
    copy: str = ""  # the key of this state of the game in export files, if it has been in one

    @property
    def document(self) -> str:
        """The name of its document."""
        return games_prefix(self.kind, self.game.deal) + self.id

    @property
    def race(self) -> str:
        """The link of the race that it is played in, if any. Each race has games of its own."""
        return self.link if self.link.startswith("race=") else ""

    @property
    def played(self) -> bool:
        """Whether there is a move to lose, even one that only Redo would bring back."""
        return bool(self.game.packed or self.redo)

    @property
    def finished(self) -> bool:
        """Whether its result is recorded."""
        return self.phase is Phase.FINISHED

    @property
    def over(self) -> bool:
        """Whether no move can be made: the game is finished, or its board is full."""
        return self.finished or self.game.over


def games_prefix(kind: Kind, deal: Deal | None = None) -> str:
    """How the names of some games' documents begin, so that they are found without the others."""
    return f"{GAME}{kind}:{key_of(record.write(deal, '')) + ':' if deal else ''}"


def encode_save(save: Save) -> Document:
    """A save as a document."""
    text, state = save.game.encode(), save.game.state
    snapshot = state._asdict() | {"board": state.board.cells}
    return save._asdict() | {"game": text, "snapshot": snapshot, "seal": _seal(text, snapshot)}


def decode_save(document: Document) -> Save:
    """A save from this device. Its moves are played again only if the snapshot's seal is broken."""
    text, snapshot = decode(str, document.get("game")), document.get("snapshot")
    if not isinstance(snapshot, dict) or document.get("seal") != _seal(text, snapshot):
        return _with_details(Game.decode(text), document)
    deal, packed = record.read(text)
    snapshot |= {"board": Board.from_cells(snapshot["board"])}
    snapshot |= {name: tuple(snapshot[name]) for name in ("landing", "clears")}
    return _with_details(Game(deal, State(**snapshot), packed), document)


def replay_save(document: Document) -> Generator[None, None, Save]:
    """A save from outside, checked by playing every move. An unplayable Redo is dropped."""
    deal, packed = record.read(decode(str, document.get("game")))
    save = _with_details((yield from replayed(Game(deal), packed)), document)
    try:
        yield from replayed(save.game, save.redo)
    except ValueError:
        return save._replace(redo="")
    return save


def replayed(game: Game, packed: str) -> Generator[None, None, Game]:
    """The game after these moves, which are played a few at a time."""
    for start in range(0, len(packed), _REPLAY_STEP):
        game = game.advanced(packed[start : start + _REPLAY_STEP])
        yield
    return game


def _with_details(game: Game, document: Document) -> Save:
    save = decode(Save, [game, *map(document.get, Save._fields[1:])])
    if save.kind is Kind.DAILY:
        decode(Day, daily_date(game.deal))
    return save


def daily_date(deal: Deal) -> str:
    """The date of a daily deal, whose seed is that date's digits."""
    digits = str(deal.seed)
    return f"{digits[:4]}-{digits[4:6]}-{digits[6:]}"


def _seal(text: str, snapshot: Document) -> str:
    """A checksum that ties a snapshot to the record that it was taken from."""
    return key_of(text.rpartition(".")[2] + to_json(snapshot))
