package karst.app.arena;

import java.util.function.Function;
import java.util.function.LongFunction;
import karst.wumpus.Agent;
import karst.wumpus.Command;
import karst.wumpus.engine.State;

/**
 * An agent as the user has named it, which can be started any number of times.
 *
 * @param name what to call it
 * @param isTrusted whether it is Karst's own, and so needs no watching
 * @param starter starts it
 */
record Entrant(String name, boolean isTrusted, Function<Leash, Contestant> starter) {
    /** Enters one of Karst's own agents, which is made for each game from a seed. */
    static Entrant builtIn(String name, LongFunction<Agent> maker) {
        return new Entrant(name, true, leash -> new BuiltIn(maker));
    }

    private static final class BuiltIn implements Contestant {
        private final LongFunction<Agent> maker;
        private Agent agent = percept -> Command.QUIT;

        BuiltIn(LongFunction<Agent> maker) {
            this.maker = maker;
        }

        @Override
        public void begin(long seed) {
            agent = maker.apply(seed);
        }

        @Override
        public Command answer(State state) {
            return agent.act(state.percept());
        }
    }
}
