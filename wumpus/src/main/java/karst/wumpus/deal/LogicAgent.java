package karst.wumpus.deal;

import karst.wumpus.Agent;
import karst.wumpus.Command;
import karst.wumpus.Percept;
import karst.wumpus.engine.Adviser;
import org.jspecify.annotations.Nullable;

/**
 * A knowledge-based agent that follows its {@link Adviser}, under any rules. It sees only its percepts, as every agent
 * does.
 */
public final class LogicAgent implements Agent {
    private @Nullable Adviser adviser;
    private Command last = Command.QUIT;
    private int level;

    /** Makes an agent for one game. */
    public LogicAgent() {}

    @Override
    public Command act(Percept percept) {
        if (adviser == null || percept.level() != level) {
            adviser = RuleBook.named(percept.rules()).orElseThrow().adviser(percept);
            level = percept.level();
        } else if (percept.error().isEmpty()) {
            adviser.observe(last, percept);
        }
        last = adviser.next();
        return last;
    }
}
