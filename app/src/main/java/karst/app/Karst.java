package karst.app;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import karst.app.arena.ArenaCommand;
import karst.app.cli.Commands;
import karst.app.cli.Utf8Relaunch;
import karst.app.convert.ConvertCommand;
import karst.app.crowd.CrowdCommand;
import karst.app.edit.EditCommand;
import karst.app.generate.GenerateCommand;
import karst.app.graph.GraphCommand;
import karst.app.info.InfoCommand;
import karst.app.path.PathCommand;
import karst.app.play.PlayCommand;
import karst.app.run.RunCommand;
import karst.app.web.WebCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.ScopeType;

/** The entry point, and the list of commands. */
@Command(
        name = "karst",
        description = "An engine for grid worlds. With no command, it plays Hunt the Wumpus.",
        subcommands = {
            PlayCommand.class,
            WebCommand.class,
            ArenaCommand.class,
            RunCommand.class,
            PathCommand.class,
            CrowdCommand.class,
            GraphCommand.class,
            GenerateCommand.class,
            EditCommand.class,
            ConvertCommand.class,
            InfoCommand.class,
            CompletionCommand.class,
            HelpCommand.class
        },
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Commands.Version.class,
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  karst",
            "  karst path examples/cavern.txt --from 1,1 --to 13,58",
            "  karst graph examples/caves.csv --root Entrance"
        })
public final class Karst {
    private static final Set<String> OWN_OPTIONS = Set.of("-h", "--help", "-V", "--version");

    private Karst() {}

    /** Runs a command and exits with its status. */
    public static void main(String[] args) throws InterruptedException {
        Utf8Relaunch.runIfNeeded().ifPresent(System::exit);
        Commands.runAndExit(new Karst(), withCommand(args));
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        return Commands.run(new Karst(), withCommand(args), out, err);
    }

    /** Takes {@code karst --seed 7} for {@code karst play --seed 7}. */
    private static List<String> withCommand(String[] args) {
        List<String> words = new ArrayList<>(List.of(args));
        if (words.isEmpty() || (words.get(0).startsWith("-") && !OWN_OPTIONS.contains(words.get(0)))) {
            words.add(0, "play");
        }
        return words;
    }
}
