package karst.portability;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.android.tools.r8.CompilationFailedException;
import com.android.tools.r8.D8;
import com.android.tools.r8.D8Command;
import com.android.tools.r8.OutputMode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import karst.maze.Maze;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks core as Android's compiler, D8, leaves it for API 26: with records and newer JDK methods desugared. */
class AndroidTest {
    private static final int API_LEVEL = 26;

    @TempDir
    static Path folder;

    private static Path desugaredCore;

    @BeforeAll
    static void desugarCore() throws Exception {
        desugaredCore = compile(filesOfCore(), OutputMode.ClassFile, "core.jar");
    }

    @Test
    void coreCompilesToDex() throws Exception {
        assertThat(compile(filesOfCore(), OutputMode.DexIndexed, "dex.zip")).isNotEmptyFile();
    }

    @Test
    void coreUsesOnlyWhatAndroidHas() throws IOException {
        assertThat(missingFrom(desugaredCore)).isEmpty();
    }

    @Test
    void aCallThatAndroidLacksIsFound() throws Exception {
        Path file = Path.of(Unportable.class.getResource("Unportable.class").toURI());

        assertThat(missingFrom(compile(List.of(file), OutputMode.ClassFile, "unportable.jar")))
                .singleElement()
                .asString()
                .contains("Stream.toList()");
    }

    /** This runs D8's stand-ins, but on the JVM's library and not on Android's. */
    @Test
    void desugaringChangesNoResult() throws Exception {
        URL[] path = {desugaredCore.toUri().toURL(), homeOf(Cases.class).toUri().toURL()};
        List<String> lines = new ArrayList<>();
        Consumer<String> collector = lines::add;
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
            loader.loadClass(Cases.class.getName())
                    .getMethod("run", Consumer.class)
                    .invoke(null, collector);
        }

        JvmResults.assertSameOn("D8's classes", lines);
    }

    private static Path compile(List<Path> files, OutputMode mode, String name) throws CompilationFailedException {
        Path output = folder.resolve(name);
        D8.run(D8Command.builder()
                .addProgramFiles(files)
                .setMinApiLevel(API_LEVEL)
                .setOutput(output, mode)
                .build());
        return output;
    }

    /** Returns a line for each use of a class, method or field that the API level lacks. */
    private static List<String> missingFrom(Path jar) throws IOException {
        ByteArrayOutputStream report = new ByteArrayOutputStream();
        try (InputStream signature = Files.newInputStream(Path.of(System.getProperty("android.signature")))) {
            SignatureChecker checker = new SignatureChecker(
                    signature,
                    Set.of("karst.*", "com.android.tools.r8.RecordTag"),
                    new PrintWriterLogger(new PrintStream(report, true, UTF_8)));
            checker.setSourcePath(List.of());
            checker.process(jar.toFile());
        }
        return report.toString(UTF_8).lines().toList();
    }

    /** Returns the jar; or the classes, if Maven has stopped before making it. */
    private static List<Path> filesOfCore() throws IOException, URISyntaxException {
        try (Stream<Path> files = Files.walk(homeOf(Maze.class))) {
            return files.filter(file -> file.toString().matches(".*(\\.jar|(?<!module-info)\\.class)"))
                    .toList();
        }
    }

    private static Path homeOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
