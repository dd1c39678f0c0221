package karst.app.web;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import karst.text.Refusal;

/**
 * Has Maven build the site, if it is missing or older than its sources. It is not in the jar, so that only those who
 * want it download its compiler.
 *
 * @param checkout the top of a clone of the project
 */
record SiteBuild(Path checkout) {
    private static final List<String> SOURCES = List.of(
            "pom.xml",
            "core/src/main",
            "wumpus/src/main",
            "wumpus-ui/src/main",
            "wumpus-desktop/src/main/resources",
            "wumpus-web/pom.xml",
            "wumpus-web/src/main");

    /** Returns the build of the clone that has this jar in {@code app/target}, or refuses. */
    static SiteBuild ofThisJar() {
        try {
            Path jar = Path.of(SiteBuild.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            Path checkout = jar.resolve("../../..").normalize();
            if (!Files.exists(checkout.resolve("wumpus-web/pom.xml"))) {
                throw new Refusal("the site is built from Karst's sources, so run ./karst web in a clone of them");
            }
            return new SiteBuild(checkout);
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Returns the folder of the site, once that is up to date; or refuses. Several at once take turns. */
    Path upToDate(Consumer<String> notes) throws IOException, InterruptedException {
        Path target = Files.createDirectories(checkout.resolve("wumpus-web/target"));
        Path stamp = target.resolve("site.built");
        try (FileChannel turn = FileChannel.open(target.resolve("site.lock"), CREATE, WRITE)) {
            turn.lock();
            if (!Files.exists(target.resolve("site"))
                    || isNewerThan(stamp.toFile().lastModified())) {
                notes.accept("building the site, which the first time downloads a compiler and may take a minute...");
                Files.deleteIfExists(stamp);
                build(target.resolve("build.log"));
                Files.createFile(stamp);
            }
        }
        return target.resolve("site");
    }

    private boolean isNewerThan(long built) throws IOException {
        for (String source : SOURCES) {
            try (Stream<Path> files = Files.walk(checkout.resolve(source))) {
                if (files.anyMatch(file -> file.toFile().lastModified() > built)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void build(Path log) throws InterruptedException {
        String maven = File.separatorChar == '/' ? "mvn" : "mvn.cmd";
        ProcessBuilder builder = new ProcessBuilder(maven, "-B", "-q", "-Dquick", "-pl", "wumpus-web", "-am", "package")
                .directory(checkout.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        try {
            if (builder.start().waitFor() != 0) {
                throw new Refusal("the site's build failed; " + log + " says why");
            }
        } catch (IOException absent) {
            throw new Refusal("building the site needs Maven on the PATH; get it from https://maven.apache.org");
        }
    }
}
