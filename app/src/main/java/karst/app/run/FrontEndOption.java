package karst.app.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import karst.app.cli.Commands;
import karst.app.cli.Values;
import karst.runner.execute.RunConsole;
import karst.runner.interactive.RunFrontEnd;
import karst.runner.interactive.RunMailbox;
import karst.runner.terminal.TerminalFrontEnd;
import karst.runner.window.WindowFrontEnd;
import karst.text.Refusal;
import karst.view.Displays;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** The option of {@code karst run} that says where a world is shown. */
final class FrontEndOption {
    private enum Ui {
        AUTO,
        WINDOW,
        TERMINAL
    }

    @Option(
            names = "--ui",
            paramLabel = "UI",
            converter = UiConverter.class,
            description = "Without --steps: window or terminal. Default: auto, the first of these that works.")
    private Ui ui = Ui.AUTO;

    /** Returns the front end that was asked for, or the first that works, or else nothing. */
    Optional<RunFrontEnd> open(Path program, RunConsole console, RunMailbox requests) throws IOException {
        if (ui == Ui.WINDOW || (ui == Ui.AUTO && Displays.isAvailable())) {
            Commands.requireDisplay("try --ui terminal, or --steps N");
            return Optional.of(new WindowFrontEnd(console, requests));
        }
        String name = String.valueOf(program.toAbsolutePath().normalize().getFileName());
        Optional<RunFrontEnd> terminal = TerminalFrontEnd.open(name, console, requests);
        if (terminal.isEmpty() && ui == Ui.TERMINAL) {
            throw new Refusal("--ui terminal needs a terminal that can move its cursor; try --steps N");
        }
        return terminal;
    }

    private static final class UiConverter implements ITypeConverter<Ui> {
        @Override
        public Ui convert(String text) {
            return Values.choice(Ui.class, text);
        }
    }
}
