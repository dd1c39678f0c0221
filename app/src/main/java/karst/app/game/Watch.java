package karst.app.game;

import karst.app.cli.Texts;
import karst.app.saves.Match;
import karst.wumpus.Command;
import karst.wumpus.engine.State;

/** An agent whose game a person watches. It is told what it would be told in the arena, and held to the same limit. */
final class Watch {
    private final Pilot pilot;
    private State latest;
    private long commands;

    Watch(Pilot pilot, Match match) {
        this.pilot = pilot;
        this.latest = match.state();
        pilot.begin(Pilots.seedFor(match.journal().opening()));
    }

    String name() {
        return Texts.asLabel(pilot.name());
    }

    void begin(Match match) {
        latest = match.state();
        commands = 0;
        pilot.begin(Pilots.seedFor(match.journal().opening()));
    }

    Command ask() throws Pilot.Forfeit, InterruptedException {
        Pilots.checkCommandCount(commands++, latest);
        return pilot.act(latest);
    }

    void tell(State next) {
        latest = next;
        if (next.isOver()) {
            pilot.finish(next);
        }
    }
}
