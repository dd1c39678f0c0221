package karst.app.cli;

import java.util.List;
import java.util.Locale;
import karst.console.Spelling;
import karst.text.Texts;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Puts what is wrong with a command line into one line. */
final class UsageErrors {
    private UsageErrors() {}

    static String explain(ParameterException failure) {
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
                    + Spelling.nearest(word, known)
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
