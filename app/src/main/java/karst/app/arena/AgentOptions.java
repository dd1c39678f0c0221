package karst.app.arena;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import karst.classroom.agent.AgentFactory;
import karst.classroom.agent.AgentPilot;
import karst.classroom.agent.JavaAgent;
import karst.classroom.agent.ProcessAgent;
import karst.runner.compile.CompileFailure;
import karst.text.Refusal;
import karst.text.Texts;
import karst.wumpus.deal.LogicAgent;
import karst.wumpus.deal.RandomAgent;
import karst.wumpus.ui.pilot.Pilot;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose an agent, for {@code karst arena} and {@code karst play} alike. */
public final class AgentOptions {

    @Option(
            names = "--agent",
            paramLabel = "AGENT",
            description = "logic, random, or a .java file whose class implements karst.wumpus.Agent.")
    private @Nullable String agent;

    @Option(
            names = "--agent-command",
            paramLabel = "COMMAND",
            description = "An agent in any language, which reads lines of JSON and writes commands.")
    private @Nullable String command;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "How long your agent may take over one answer. Default: 5.")
    private Duration timeout = Duration.ofSeconds(5);

    /** Tells whether an agent is chosen. */
    public boolean areGiven() {
        return agent != null || command != null;
    }

    /**
     * Readies the chosen agent, for one game at a time.
     *
     * @param err gets what the agent prints besides its commands, and the compiler's errors
     */
    public Pilot pilot(PrintWriter err) throws IOException {
        try {
            return new AgentPilot(factory(), timeout, err);
        } catch (CompileFailure failure) {
            err.append(failure.getMessage()).flush();
            throw new Refusal(agent + " does not compile");
        }
    }

    /** Returns the chosen agent, or else the logic agent; or refuses one that could never play. */
    AgentFactory factory() throws IOException, CompileFailure {
        if (agent != null && command != null) {
            throw new Refusal("--agent and --agent-command each choose the agent; give one of them");
        }
        if (command != null) {
            return ProcessAgent.factoryOf(command);
        }
        String name = Objects.requireNonNullElse(agent, "logic");
        return switch (name.strip().toLowerCase(Locale.ROOT)) {
            case "logic" -> AgentFactory.builtIn("logic", seed -> new LogicAgent());
            case "random" -> AgentFactory.builtIn("random", RandomAgent::new);
            default -> JavaAgent.factoryOf(sourceFile(name));
        };
    }

    Duration timeout() {
        return timeout;
    }

    private static Path sourceFile(String name) {
        String subject = "--agent " + Texts.quoted(name);
        if (!name.endsWith(".java")) {
            throw new Refusal(subject + " is not logic, random or a .java file; other programs need --agent-command");
        }
        try {
            return Path.of(name);
        } catch (InvalidPathException bad) {
            throw new Refusal(subject + " cannot be the name of a file");
        }
    }
}
