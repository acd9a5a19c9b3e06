from burrow.core.scene import Item, Rect, picture
from burrow.table import highlights

BOARD = Rect(0, 0, 360, 588)


def ring(parts):
    offered = [Item(id=name, box=Rect(0, 0, 50, 300), parts=parts, action=name) for name in "ab"]
    return highlights.marked(offered, offered, False, BOARD)[1][0]["parts"][0]


def test_a_mark_does_not_hide_what_an_empty_item_stands_for():
    assert "fill" in ring([picture("shell/star")])
    assert ("fill" in ring([]), "stroke" in ring([])) == (False, True)
