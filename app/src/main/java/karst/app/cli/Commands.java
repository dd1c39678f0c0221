package karst.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import karst.console.Format;
import karst.console.Messages;
import karst.io.Failures;
import karst.maze.Cell;
import karst.text.Refusal;
import karst.view.Displays;
import picocli.CommandLine;
import picocli.CommandLine.IHelpSectionRenderer;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Runs a command as every Karst command runs: results on stdout in UTF-8, and any failure as one line on stderr. */
public final class Commands {
    /** The exit status of a job that is done. A lost game is one. */
    public static final int DONE = 0;

    /** The exit status when the answer is no. */
    public static final int NO = 1;

    /** The exit status for bad usage or input. */
    public static final int REFUSED = 2;

    private Commands() {}

    /** Reads the version from the jar. */
    public static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Commands.class.getPackage().getImplementationVersion();
            return new String[] {"Karst " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }

    /** Runs a picocli command on the process's own streams, and exits with its status. */
    public static void runAndExit(Object command, List<String> args) {
        PrintWriter out = writerTo(FileDescriptor.out);
        PrintWriter err = new PrintWriter(writerTo(FileDescriptor.err), true);
        System.exit(run(command, args, out, err));
    }

    /** Runs a picocli command and returns its exit status. */
    public static int run(Object command, List<String> args, PrintWriter out, PrintWriter err) {
        CommandLine line = new CommandLine(command)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setUsageHelpLongOptionsMaxWidth(24)
                .setOverwrittenOptionsAllowed(true)
                .registerConverter(Cell.class, Values::cell)
                .registerConverter(Path.class, Values::path)
                .registerConverter(Size.class, Values::size)
                .registerConverter(Long.class, Values::wholeNumber)
                .registerConverter(Duration.class, Values::seconds)
                .registerConverter(Format.class, text -> Values.choice(Format.class, text))
                .setParameterExceptionHandler((failure, words) -> refuse(UsageErrors.explain(failure), err))
                .setExecutionExceptionHandler((failure, where, parsed) -> refuse(Failures.explain(failure), err));
        Map<String, IHelpSectionRenderer> help = new HashMap<>(line.getHelpSectionMap());
        help.put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, OptionSections::render);
        line.setHelpSectionMap(help);
        int status;
        try {
            status = line.execute(args.toArray(String[]::new));
        } catch (OutOfMemoryError failure) {
            status = refuse(Failures.explain(failure), err);
        }
        return out.checkError()
                ? refuse("cannot write the output: its pipe is closed or its disk is full", err)
                : status;
    }

    /** Refuses to go on without a screen, and says what to do instead. */
    public static void requireDisplay(String remedy) {
        if (!Displays.isAvailable()) {
            throw new Refusal("a window needs a display, and a Java that is not headless; " + remedy);
        }
    }

    private static int refuse(String message, PrintWriter err) {
        Messages.tell(message, err);
        return REFUSED;
    }

    private static PrintWriter writerTo(FileDescriptor stream) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8)));
    }
}
