package karst.app;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Prints the script that teaches a shell Karst's commands and options. */
@Command(
        name = "completion",
        description = "Print a script that makes Tab complete commands and options in bash and zsh.",
        footer = "  source <(karst completion)")
final class CompletionCommand implements Runnable {
    @Spec
    private CommandSpec spec;

    @Override
    public void run() {
        CommandSpec karst = spec.root();
        spec.commandLine().getOut().print(AutoComplete.bash(karst.name(), karst.commandLine()));
    }
}
