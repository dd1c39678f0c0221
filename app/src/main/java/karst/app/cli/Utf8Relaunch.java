package karst.app.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Runs this process's command again in the locale C.UTF-8, if it needs a name that its own locale cannot encode.
 *
 * <p>On Linux, Java fixes the encoding of file names at start-up, and takes ASCII if the locale is C or is not
 * installed. The {@code karst} script prevents that, but {@code java -jar} and the bundled app have no script.
 */
public final class Utf8Relaunch {
    private static final String LOCALE = "C.UTF-8";
    private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}");
    private static final Pattern ESCAPED = Pattern.compile("[\\\\\\P{ASCII}]");

    /** This Java can pass on only ASCII, so a shell restores the other bytes. The dot keeps a final line feed. */
    private static final String UNESCAPE_AND_RUN =
            "for word do shift; word=$(printf %b. \"$word\"); set -- \"$@\" \"${word%.}\"; done; exec \"$@\"";

    private Utf8Relaunch() {}

    /** Returns the exit status of the second run, or nothing if this process should do the work itself. */
    public static OptionalInt runIfNeeded() throws InterruptedException {
        if (!"ANSI_X3.4-1968".equals(System.getProperty("sun.jnu.encoding"))
                || LOCALE.equals(System.getenv("LC_ALL"))) {
            return OptionalInt.empty();
        }
        try {
            // The arguments of main have already lost their bytes.
            String commandLine = Files.readString(Path.of("/proc/self/cmdline"), ISO_8859_1);
            String folder = Files.readSymbolicLink(Path.of("/proc/self/cwd")).toString();
            String names = commandLine + folder + System.getenv("HOME") + System.getenv("XDG_STATE_HOME");
            return NOT_ASCII.matcher(names).find() ? OptionalInt.of(run(commandLine)) : OptionalInt.empty();
        } catch (IOException noProcOrShell) {
            return OptionalInt.empty();
        }
    }

    private static int run(String commandLine) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", UNESCAPE_AND_RUN, "karst"));
        for (String word : commandLine.substring(0, commandLine.length() - 1).split("\0", -1)) {
            command.add(ESCAPED.matcher(word)
                    .replaceAll(match ->
                            String.format("\\\\0%03o", (int) match.group().charAt(0))));
        }
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        Map<String, String> environment = builder.environment();
        environment.put("KARST_ASCII", String.valueOf(!namesUtf8()));
        environment.put("LC_ALL", LOCALE);
        environment.remove("_JPACKAGE_LAUNCHER"); // With it, the app's launcher would take its arguments for Java's.
        Process second = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> end(second)));
        return second.waitFor();
    }

    /** Ctrl-C reaches both processes, so the second gets a moment to end in its own way. */
    private static void end(Process second) {
        second.onExit().completeOnTimeout(second, 1, TimeUnit.SECONDS).join().destroy();
        second.onExit().join();
    }

    /** The terminal is taken to be as the locale is named, whether or not that is installed. */
    private static boolean namesUtf8() {
        return Stream.of("LC_ALL", "LC_CTYPE", "LANG")
                .map(variable -> System.getenv().getOrDefault(variable, ""))
                .filter(name -> !name.isEmpty())
                .limit(1)
                .anyMatch(name -> name.matches("(?i).*utf-?8.*"));
    }
}
