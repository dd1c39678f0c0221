package karst.app.cli;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.Locale;
import karst.maze.MazeException;
import karst.view.WholeFile;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Puts whatever went wrong into one line. */
public final class Failures {
    private Failures() {}

    /** Returns a phrase that names the cause. */
    public static String explain(Throwable failure) {
        if (failure instanceof FileSystemException refused) {
            return refused.getFile() + ": " + WholeFile.reasonOf(refused);
        }
        if (failure instanceof OutOfMemoryError) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            return "this does not fit in Java's heap of " + megabytes + " MB; give it more, as in JDK_JAVA_OPTIONS=-Xmx"
                    + 4 * megabytes + "m";
        }
        boolean expected =
                failure instanceof Refusal || failure instanceof IOException || failure instanceof MazeException;
        if (expected && failure.getMessage() != null) {
            return failure.getMessage();
        }
        StackTraceElement[] trace = failure.getStackTrace();
        return "this is a fault in Karst, please report it: " + failure + (trace.length == 0 ? "" : " at " + trace[0]);
    }

    static String explainUsage(ParameterException failure) {
        CommandLine command = failure.getCommandLine();
        String seeHelp = "; see " + command.getCommandSpec().qualifiedName() + " --help";
        if (failure instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            boolean wantsCommand = !command.getSubcommands().isEmpty();
            String kind =
                    unmatched.isUnknownOption() ? "unknown option" : wantsCommand ? "unknown command" : "extra word";
            String word = unmatched.getUnmatched().get(0);
            List<String> known = unmatched.isUnknownOption()
                    ? List.copyOf(command.getCommandSpec().optionsMap().keySet())
                    : List.copyOf(command.getSubcommands().keySet());
            return kind + " " + Texts.quoted(word)
                    + Texts.nearest(word, known)
                            .map(near -> "; did you mean " + near + "?")
                            .orElse(seeHelp);
        }
        if (failure.getCause() instanceof TypeConversionException bad
                && failure.getArgSpec() instanceof CommandLine.Model.OptionSpec option) {
            return option.longestName() + " " + bad.getMessage();
        }
        if (failure.getCause() instanceof TypeConversionException bad) {
            return String.valueOf(bad.getMessage());
        }
        return asPhrase(String.valueOf(failure.getMessage())) + seeHelp;
    }

    private static String asPhrase(String sentence) {
        return sentence.isEmpty()
                ? sentence
                : sentence.substring(0, 1).toLowerCase(Locale.ROOT) + sentence.substring(1);
    }
}
