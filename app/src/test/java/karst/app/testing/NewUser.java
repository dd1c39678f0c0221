package karst.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Someone with an empty home folder who has cloned Karst and played once. Tests share one, as that takes a build. */
public final class NewUser {
    private static NewUser shared;

    private final Path home;
    private final Outcome firstGame;

    private NewUser(Path folder) throws IOException, InterruptedException {
        home = Files.createDirectory(folder.resolve("home"));
        lendMavenItsDownloads();
        // What is cloned is the working tree, so that changes are tested before they are committed.
        Path origin = Checkout.in(folder).root();
        Outcome clone = run(
                origin,
                "git init -q && git add -A && git -c user.name=Karst -c user.email= commit -qm Karst"
                        + " && git clone -q '" + origin.toUri() + "' ~/'my projects/karst 1'");
        assertThat(clone.status()).as(clone.err()).isZero();
        firstGame = run(home, "'my projects/karst 1/karst' play --ui lines");
    }

    /** Returns the one user, and waits for the first build if it is not done. */
    public static synchronized NewUser get() throws IOException, InterruptedException {
        if (shared == null) {
            Path folder = Files.createTempDirectory("karst-user");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder)));
            shared = new NewUser(folder);
        }
        return shared;
    }

    public Path home() {
        return home;
    }

    public Path checkout() {
        return home.resolve("my projects/karst 1");
    }

    public Path mavenRepository() {
        return home.resolve(".m2/repository");
    }

    /** Returns how the launcher's first run ended. It was started from the home folder. */
    public Outcome firstGame() {
        return firstGame;
    }

    /** Runs a line of shell in a folder. */
    public Outcome run(Path folder, String line) throws IOException, InterruptedException {
        ProcessBuilder shell = Checkout.shell(folder, line);
        Map<String, String> environment = shell.environment();
        environment.keySet().removeIf(name -> name.startsWith("GIT_"));
        environment.put("HOME", home.toString());
        // Java takes no notice of HOME.
        String options = "-Duser.home=" + home + " -Dmaven.repo.local=" + mavenRepository();
        environment.merge("MAVEN_OPTS", options, (given, ours) -> given + " " + ours);
        return Outcome.of(shell);
    }

    /** Links every group but Karst's, so that little is downloaded again and what is installed stays in this home. */
    private void lendMavenItsDownloads() throws IOException {
        Files.createDirectories(mavenRepository());
        try (Stream<Path> groups = Files.list(Path.of(System.getProperty("karst.mavenRepository")))) {
            for (Path group : groups.filter(each -> !each.endsWith("karst")).toList()) {
                Files.createSymbolicLink(mavenRepository().resolve(group.getFileName()), group);
            }
        }
        for (String name : List.of(".m2/settings.xml", ".m2/settings-security.xml")) {
            Path settings = Path.of(System.getProperty("user.home"), name); // They may name a mirror or a proxy.
            if (Files.exists(settings)) {
                Files.createSymbolicLink(home.resolve(name), settings);
            }
        }
    }

    /** Deletes links, and never what they lead to. */
    private static void delete(Path folder) {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException failure) {
            System.err.println("cannot delete " + folder + ": " + failure);
        }
    }
}
