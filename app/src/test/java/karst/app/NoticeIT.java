package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import karst.app.testing.Project;
import org.junit.jupiter.api.Test;

/** The notice of other people's libraries says what the jar really holds. */
class NoticeIT {
    @Test
    void namesEveryLibraryInTheJarAndNoOther() throws IOException {
        List<String> libraries = entries().stream()
                .filter(name -> name.endsWith(".class") && !name.matches("karst/(?!shaded/).*|info/gridworld/.*"))
                .map(name -> name.replaceFirst("^(karst/shaded/[^/]+|[^/]+/[^/]+).*", "$1"))
                .distinct()
                .toList();

        assertThat(inNotice("`((?:karst|org|com|net|io)/[\\w/]+)`")).hasSameElementsAs(libraries);
    }

    @Test
    void isInTheJarWithEveryTextThatItNames() throws IOException {
        assertThat(entries())
                .contains("META-INF/third-party/README.md")
                .containsAll(inNotice("]\\(([^:)]+)\\)").stream()
                        .map(text -> "META-INF/third-party/" + text)
                        .toList());
    }

    private static List<String> inNotice(String pattern) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(Project.ROOT.resolve("third-party/README.md")))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static List<String> entries() throws IOException {
        try (ZipFile jar = new ZipFile(Project.JAR.toFile())) {
            return jar.stream().map(ZipEntry::getName).toList();
        }
    }
}
