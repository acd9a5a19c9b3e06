"""Stands in for the box editor."""

from support.page import Tab


class Editor:
    def __init__(self, game, name="Ours", tab=None, id=""):
        self.tab = tab or Tab()
        self._show(self.tab.ask("open_box", id=id, game=game, name=name, here=self._here()))

    def edit(self, key, verb="press", *numbers):
        edit = {"key": key, "verb": verb, "numbers": numbers}
        given = {"kept": self.kept, "past": self.past, "here": self._here()}
        self._show(self.tab.ask("edit_box", edit=edit, **given))
        return self

    def with_house_rules(self, **changes):
        self.tab.change_home("choose", game=self.kept["game"], changes=changes)
        return self

    def printout(self):
        return self.tab.ask("print_box", game="", **self._for_this_family())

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
            done, found = self.tab.ask("try_box", **self._for_this_family())
            slices += 1
        return dict(found), slices

    def _for_this_family(self):
        return {"kept": self.kept, "home": self.tab.store.device()["home"]}

    def _here(self):
        return self.tab.store.device()["boxes"]

    def _show(self, form):
        self.past, self.objection = form["past"], form["objection"]
        self.name, self.note = form["name"], form["note"]
        self.kept, self.chapters, self.box = form["kept"], form["chapters"], form["kept"]["box"]
        self.tab.store.boxes[self.kept["id"]] = self.kept
