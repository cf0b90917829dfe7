"""A view as values for index.html's fixed elements. static/js/shell.js sets them."""

from colorlines.app.ui.duel import rise, rivals, room
from colorlines.app.ui.segments import display
from colorlines.app.ui.view import Scene, SceneKind, View
from colorlines.engine.rules import RULE_SETS

# By "ID FIELD". The field is "text", a CSS variable or an attribute, which a flag sets or removes.
Shell = dict[str, str | bool]


def shell(view: View) -> Shell:
    """The values, which the first paint also copies. So the message and the clock are left out."""
    scene, state = view.scene, view.scene.state
    rules = "" if view.rules == "classic" else view.name
    # A new player who has chosen other rules keeps the button, to go back, until a game ends.
    offer_rules = view.offer_rules and bool(rules or not state.score)
    return {
        "title text": scene.title,
        "subtitle text": "" if offer_rules else rules,
        "these-rules text": rules,
        "other-rules hidden": bool(rules),
        "leave hidden": scene.kind is SceneKind.ORDINARY,
        "rules-offer hidden": not offer_rules,
        "shapes-offer hidden": not view.offer_shapes,
        "shapes-offer aria-pressed": _aria(view.shapes),
        "scores hidden": scene.kind is SceneKind.PUZZLE,
        "best-figure hidden": scene.best is None,
        **_figure("score", state.score),
        **_figure("best", scene.best or 0),
        "rival-figure hidden": scene.rival is None,
        "rival-name text": "" if scene.rival is None else scene.king_label,
        **_figure("rival", scene.rival or 0),
        **_duel(scene),
        "prompt text": scene.prompt,
        "prompt hidden": not scene.prompt,
        "board data-solved": scene.solved,
        "free text": str(state.board.free),
        "show-moves checked": view.show_moves,
        "undo aria-disabled": _aria(not scene.can_undo),
        "smart aria-disabled": _aria(scene.finished),
        "coach aria-disabled": _aria(not scene.can_coach),
        "undo hidden": not scene.shows_help,
        "smart hidden": not scene.shows_help,
        "coach hidden": not (scene.shows_help and RULE_SETS[view.rules].of_lines),
        "redo hidden": not (scene.shows_help and scene.can_redo),
        "controls hidden": scene.panel is not None,
        "panel hidden": scene.panel is None,
        "game data-panel": scene.panel is not None,
        "game data-reviewing": scene.kind is SceneKind.REVIEW,
        "game data-finished": scene.finished,
        "game data-room": room(scene),
    }


def _figure(name: str, number: int) -> Shell:
    box, unlit, lit = display(number)
    return {
        f"{name} text": str(number),
        f"{name} --digits": str(len(str(number))),
        f"{name}-display viewBox": box,
        f"{name}-unlit d": unlit,
        f"{name}-lit d": lit,
    }


def _duel(scene: Scene) -> Shell:
    values: Shell = {
        "duel hidden": not scene.king_label,
        "duel --rise": f"{rise(scene):.3f}",
        "duel data-hop": str(scene.state.clearing_moves % 2) if scene.state.score else False,
        "duel data-holds-best": scene.king == scene.best,
        "king text": str(scene.king),
        "king-label text": scene.king_label,
        "scores data-crowned": scene.crowned,
    }
    for role, face, hat in rivals(scene):
        values[f"{role}-face href"] = f"#face-{face}"
        values[f"{role}-hat href"] = f"#hat-{hat}"
        values[f"{role}-pixel-hat href"] = f"#pixel-{hat}"
    return values


def _aria(state: bool) -> str:
    return "true" if state else "false"
