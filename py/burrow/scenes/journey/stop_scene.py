"""The way into a stop with no tap: the map, the new thing, and then the game.

Its address is that of the map. With `stop`, that one is played in place of her next.
"""

from burrow.scenes.base_scene import Answer
from burrow.scenes.journey.map_scene import MapScene


class StopScene(MapScene):
    def arrive(self) -> Answer:
        position = self.position()
        asked = position.find(self.query.get("stop"))
        stop = position.next if asked is None else asked
        self.show_land(position.stops[stop].land)
        self.shown = self.items()
        return self.start(stop, replace=True)
