package karst.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Headless Chromium, for local files only: it can look up no host. */
public final class Chromium {
    private static final List<String> OPTIONS = List.of(
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--disable-dev-shm-usage",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "--hide-scrollbars");

    private final Path program;
    private final Path profile;

    /** Finds it on the PATH, or skips the test. It keeps its profile in the given folder. */
    public Chromium(Path profile) {
        Optional<Path> found = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of("chromium", "google-chrome").map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        Project.needs(found.isPresent(), "chromium");
        this.program = found.orElseThrow();
        this.profile = profile;
    }

    /** Opens a page, saves a screenshot of it, and returns the document as the browser has parsed it. */
    public String open(Path page, Path screenshot, String... options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(program.toString(), "--user-data-dir=" + profile));
        command.addAll(OPTIONS);
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox"); // It does not start as root otherwise.
        }
        command.addAll(List.of(options));
        command.addAll(
                List.of("--screenshot=" + screenshot, "--dump-dom", page.toUri().toString()));
        Outcome outcome = Outcome.of(new ProcessBuilder(command));
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome.out();
    }
}
