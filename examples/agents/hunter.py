"""An agent for the standard and descent rules.

It explores every room that is plainly safe, and then shoots into the room that
best explains the smell. To beat it, shoot as soon as you are sure, and only then.

    karst arena --agent-command "python3 hunter.py"
"""
import json
import sys

STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


class Hunter:
    def __init__(self):
        self.doors = {}  # for each visited room, the way to each neighbour
        self.smelly = set()
        self.fresh = set()
        self.no_hazard = set()  # rooms with neither a pit nor bats

    def act(self, seen):
        here = row, col = tuple(seen["room"])
        self.doors[here] = {(row + STEPS[way][0], col + STEPS[way][1]): way for way in seen["doors"]}
        (self.smelly if "smell" in seen["senses"] else self.fresh).add(here)
        if not {"draught", "bats"} & set(seen["senses"]):
            self.no_hazard.update(self.doors[here])

        routes = self.routes_from(here)
        no_wumpus = self.near(self.fresh)
        unknown = [room for room in routes if room not in self.doors]
        for room in unknown:
            if room in no_wumpus and room in self.no_hazard:
                return "move " + routes[room][0]
        suspects = [room for room in unknown if room not in no_wumpus]
        if not suspects:
            return "quit"
        lair = max(suspects, key=lambda room: (sum(room in self.near({s}) for s in self.smelly), room))
        return ("shoot " if len(routes[lair]) == 1 else "move ") + routes[lair][0]

    def near(self, rooms):
        """Returns the rooms that are known to be within two doors of these."""
        for _ in range(2):
            rooms = rooms | {beyond for room in rooms for beyond in self.doors.get(room, ())}
        return rooms

    def routes_from(self, start):
        """Returns the shortest way to each room in sight, nearest first."""
        routes, queue = {start: []}, [start]
        for room in queue:
            for beyond, way in self.doors.get(room, {}).items():
                if beyond not in routes:
                    routes[beyond] = routes[room] + [way]
                    queue.append(beyond)
        return routes


hunters = {}  # one for each level of this game
for line in sys.stdin:
    seen = json.loads(line)
    if seen["rules"] not in ("standard", "descent"):
        sys.exit("this agent needs --rules standard or descent")
    if seen["status"] == "playing":
        hunter = hunters.setdefault(seen.get("level"), Hunter())
        print(hunter.act(seen), flush=True)
    else:
        hunters.clear()  # The game is over: write nothing, and forget it.
