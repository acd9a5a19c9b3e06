"""Stands in for the box editor."""

from support.page import Tab


class Editor:
    def __init__(self, game, name="Ours", tab=None, id=""):
        self.tab = tab or Tab()
        self._show(self.tab.transact("open_box", id=id, game=game, name=name))

    def edit(self, key, verb="press", *numbers):
        edit = {"key": key, "verb": verb, "numbers": numbers}
        given = {"kept": self.kept, "past": self.past}
        self._show(self.tab.transact("edit_box", edit=edit, **given))
        return self

    def with_house_rules(self, **changes):
        self.tab.choose(self.kept["game"], **changes)
        return self

    def printout(self):
        self.edit("", "keep")
        return self.tab.transact("print_box", game="", id=self.kept["id"])

    def faults(self):
        return {it["key"]: it["fault"][0] for it in self.chapters if it["fault"]}

    def fields(self):
        return {field["key"]: field for it in self.chapters for field in it["fields"]}

    def sent(self):
        """The file and the link."""
        _, text, link = self.tab.ask("send_box", kept=self.kept)
        return text.encode(), f"https://example.org/burrow/{link}"

    def findings(self):
        """By message, with how many slices it took."""
        done, slices = 0, 0
        while done < 1:
            done, found = self.tab.transact("try_box", kept=self.kept)
            slices += 1
        return dict(found), slices

    def _show(self, form):
        self.past, self.objection = form["past"], form["objection"]
        self.name, self.note = form["name"], form["note"]
        self.kept, self.chapters, self.box = form["kept"], form["chapters"], form["kept"]["box"]
