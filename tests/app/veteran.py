"""A player who has something in every kind of document."""

from tests.app.rig import Tab

SHEETS = ["menu", "fame", "recent", "statistics", "calendar", "share", "settings", "keys"]


def veteran():
    tab = Tab().play().do("save", "Ада 李").press("New").do("set", "theme=retro")
    tab.do("link", "daily").play().do("link", "seed=8&beat=50").play(5)
    return tab.do("link", "").play(12).do("undo")
