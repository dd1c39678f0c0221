package karst.wumpus.ui.controller;

import java.util.Objects;
import karst.text.Texts;
import karst.wumpus.Command;
import karst.wumpus.engine.State;
import karst.wumpus.ui.pilot.Pilot;
import karst.wumpus.ui.pilot.Pilots;
import org.jspecify.annotations.Nullable;

/** An agent whose game a person watches. It is told what it would be told in the arena, and held to the same limit. */
final class WatchedAgent {
    private final Pilot pilot;
    private @Nullable State latest;
    private long commands;

    WatchedAgent(Pilot pilot) {
        this.pilot = pilot;
    }

    String name() {
        return Texts.asLabel(pilot.name());
    }

    void begin(State opening) {
        latest = opening;
        commands = 0;
        pilot.begin(Pilots.seedFor(opening));
    }

    Command ask() throws Pilot.Forfeit, InterruptedException {
        State state = Objects.requireNonNull(latest, "no game has begun");
        Pilots.checkCommandCount(commands++, state);
        return pilot.act(state);
    }

    void tell(State next) {
        latest = next;
        if (next.isOver()) {
            pilot.finish(next);
        }
    }
}
