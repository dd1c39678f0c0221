package karst.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;
import static org.junit.jupiter.api.parallel.ExecutionMode.SAME_THREAD;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import karst.app.testing.NewUser;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows the documentation in a fresh clone of the project. CONTRIBUTING.md says how its blocks are read. */
@DisabledOnOs(OS.WINDOWS)
@Execution(CONCURRENT)
class ManualIT {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\n(.*?)^```$");
    private static final Pattern LINK = Pattern.compile("]\\(([^)#:]+)[)#]");

    /** Three dots, but not those of a map. */
    private static final Pattern ELLIPSIS = Pattern.compile("(?<![.#])\\.\\.\\.(?![.#])");

    private static NewUser user;
    private static Path briskJdk;

    /** The commands are many and short, so they get a Java that spends nothing on optimising. */
    @BeforeAll
    static void cloneAndBuild(@TempDir Path folder) throws Exception {
        user = NewUser.get();
        briskJdk = folder;
        Path jdk = Path.of(System.getProperty("java.home"));
        Path bin = Files.createDirectory(folder.resolve("bin"));
        Files.copy(jdk.resolve("release"), folder.resolve("release"));
        Files.createSymbolicLink(bin.resolve("javac"), jdk.resolve("bin/javac"));
        Path java = Files.writeString(
                bin.resolve("java"),
                "#!/bin/sh\nexec '" + Project.JAVA + "' -XX:TieredStopAtLevel=1 -XX:+UseSerialGC \"$@\"\n");
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    private static Outcome run(String command) throws Exception {
        String line = "JAVA_HOME='" + briskJdk + "'; PATH=$JAVA_HOME/bin:$PATH; " + command;
        return user.run(user.checkout(), line);
    }

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(Project.ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of("README.md", "CONTRIBUTING.md").map(Project.ROOT::resolve), docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @TestFactory
    @Execution(SAME_THREAD)
    Stream<DynamicTest> commandsWork() throws IOException {
        List<String> commands =
                new ArrayList<>(blocks("sh").stream().flatMap(String::lines).toList());
        for (String topic : List.of(
                "", "play", "web", "arena", "run", "path", "crowd", "graph", "generate", "convert", "info", "edit")) {
            String help = InProcess.karst((Object[]) (topic + " --help").strip().split(" "))
                    .out();
            help.lines().filter(line -> line.startsWith("  karst")).forEach(line -> commands.add("./" + line.strip()));
        }
        return commands.stream()
                .map(line -> line.replaceFirst(" +#.*", ""))
                .distinct()
                .filter(command -> !command.startsWith("./karst run my-game")) // ExpeditionTest follows the tutorial.
                .filter(command -> !command.startsWith("bench/run")) // BenchmarksIT runs these, on this build's jar.
                .map(command -> dynamicTest(command, () -> {
                    Outcome outcome = run(practicable(command));
                    assertThat(outcome.status())
                            .as("%s gave %s", command, outcome)
                            .isZero();
                }));
    }

    /** Trims the commands that would run these tests again, take many minutes, or wait for a player. */
    private static String practicable(String command) {
        if (command.startsWith("mvn ")) {
            return command.replaceFirst("verify|install", "validate") + (command.contains(" -pl ") ? " -q" : " -q -N");
        }
        if (command.startsWith("app/bundle") || command.startsWith("config/")) {
            return "test -x " + command.split(" ")[0];
        }
        if (command.startsWith("./karst edit") || command.equals("./karst web")) {
            return command + " --help";
        }
        if (command.startsWith("./karst run ")) {
            return command.matches(".* --(steps|tests) .*") ? command : command + " --steps 1";
        }
        return command.startsWith("./karst")
                        && !command.matches(".* (web|arena|path|crowd|graph|generate|convert|info|completion) .*")
                ? command + " --ui lines"
                : command;
    }

    @TestFactory
    @Execution(SAME_THREAD)
    Stream<DynamicTest> transcriptsAreTrue() throws IOException {
        return blocks("console").stream()
                .flatMap(block ->
                        Pattern.compile("(?m)^\\$ ").splitAsStream(block).skip(1))
                .map(exchange -> exchange.split("\n", 2))
                .map(parts -> dynamicTest(parts[0], () -> {
                    String pattern = Stream.of(ELLIPSIS.split(parts[1], -1))
                            .map(Pattern::quote)
                            .collect(Collectors.joining("(?s:.*)"));
                    assertThat(run("{ " + parts[0] + "; } 2>&1").out())
                            .as(parts[0])
                            .matches(pattern);
                }));
    }

    @Test
    void javaIsQuotedFromExamplesThatAreRun() throws IOException {
        // The tests of bench, which has libGDX, run this one.
        StringBuilder examples =
                new StringBuilder(Files.readString(Project.ROOT.resolve("examples/libgdx/Walker.java")));
        // The page on marks runs this one by its folder.
        examples.append(Files.readString(Project.ROOT.resolve("examples/marks/tests/TallyTest.java")));
        for (String folder : List.of("examples/", "examples/agents/")) {
            try (Stream<Path> files = Files.list(Project.ROOT.resolve(folder))) {
                for (Path file :
                        files.filter(each -> each.toString().endsWith(".java")).toList()) {
                    assertThat(String.join("", blocks("console"))).contains(folder + file.getFileName());
                    examples.append(Files.readString(file));
                }
            }
        }

        assertThat(blocks("java"))
                .isNotEmpty()
                .allSatisfy(block -> assertThat(unindented(examples.toString())).contains(unindented(block)));
    }

    @Test
    void dependenciesNameThisVersion() throws Exception {
        String version = run("./karst --version").out().strip().replace("Karst ", "");

        assertThat(blocks("xml")).isNotEmpty().allMatch(block -> block.contains("<version>" + version + "</version>"));
        assertThat(blocks("groovy")).isNotEmpty().allMatch(block -> block.contains(":" + version + "'"));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) throws IOException {
        assertThat(LINK.matcher(Files.readString(page)).results().map(link -> page.resolveSibling(link.group(1))))
                .allMatch(Files::exists);
    }

    private static List<String> blocks(String language) throws IOException {
        List<String> blocks = new ArrayList<>();
        for (Path page : pages()) {
            if (language.equals("java") && page.endsWith("tutorial.md")) {
                continue; // ExpeditionTest compiles and runs these.
            }
            for (MatchResult block :
                    BLOCK.matcher(Files.readString(page)).results().toList()) {
                if (block.group(1).equals(language)) {
                    blocks.add(block.group(2));
                }
            }
        }
        return blocks;
    }

    private static String unindented(String code) {
        return code.replaceAll("(?m)^ +", "");
    }
}
