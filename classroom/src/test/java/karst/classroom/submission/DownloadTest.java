package karst.classroom.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every source here declares {@code Aid} if its name has that word, and otherwise {@code Steps}. */
class DownloadTest {
    @TempDir
    Path folder;

    private int downloads;

    /** The files, and for each student their name, id, lateness and number of parts. */
    static Stream<Arguments> platforms() {
        return Stream.of(
                Arguments.of("""
                        hoppergrace_LATE_1002_90002_Aid.java
                        hoppergrace_LATE_1002_90003_Steps-1.java
                        de_la_cruzana_1003_90004_work.zip
                        de_la_cruzana_1003_90005_Steps.java
                        leebo_1004_90006_essay.docx
                        """, "de_la_cruzana 1003 false 2; hoppergrace 1002 true 2; leebo 1004 false 1"),
                Arguments.of("""
                        Grace Hopper_502_assignsubmission_file_/Steps.java
                        Grace Hopper_502_assignsubmission_file_/Aid.java
                        Grace Hopper_502_assignsubmission_onlinetext_/onlinetext.html
                        Bo Lee_503_assignsubmission_file/Steps.java
                        Bo Lee_503_assignsubmission_comments/comments.html
                        Only Text_504_assignsubmission_onlinetext/onlinetext.html
                        """, "Bo Lee 503 null 1; Grace Hopper 502 null 2; Only Text 504 null 1"),
                Arguments.of("""
                        Grace Hopper_502_assignsubmission_file_Steps.java
                        Grace Hopper_502_assignsubmission_file_Aid.java
                        Grace Hopper_502_assignsubmission_onlinetext_onlinetext.html
                        """, "Grace Hopper 502 null 3"),
                Arguments.of("""
                        Lab_3_g_hopper_attempt_2026-10-01-10-00-00_Steps.java
                        Lab_3_g_hopper_attempt_2026-10-01-10-00-00_Aid.java
                        Lab_3_g_hopper_attempt_2026-10-01-10-00-00.txt
                        Lab_3_blee_attempt_2026-10-01-11-00-00_Steps.java.txt
                        """, "null blee null 1; Grace Hopper g_hopper null 2"),
                Arguments.of("""
                        12345-67890 - Grace Hopper - Oct 3, 2026 1012 AM - Steps.java
                        12345-67890 - Grace Hopper - Oct 3, 2026 1012 AM - Aid.java
                        12346-67890 - Bo Lee-Smith - Sep 30, 2026 905 PM/Steps.java
                        index.html
                        """, "Bo Lee-Smith 12346 null 1; Grace Hopper 12345 null 2"),
                Arguments.of("""
                        Steps - Grace Hopper.java
                        Aid - Grace Hopper.java
                        Lab 3 - Bo Lee.zip
                        """, "Bo Lee null null 1; Grace Hopper null null 2"),
                Arguments.of(
                        "Grace Hopper - Lab 3.zip\nBo Lee - Lab 3.zip", "Bo Lee null null 1; Grace Hopper null null 1"),
                Arguments.of("""
                        lab-3-ghopper/src/Steps.java
                        lab-3-ghopper/README.md
                        lab-3-bo-lee/src/Steps.java
                        """, "null bo-lee null 1; null ghopper null 1"));
    }

    @ParameterizedTest
    @MethodSource("platforms")
    void studentsAreFoundInTheFolderOrTheZipWithOrWithoutWrappers(String files, String expected) throws IOException {
        for (String wrapper : List.of("", "Lab 3/", "download/Lab 3 - Period 2/")) {
            List<String> names = files.lines().map(wrapper::concat).toList();
            for (Download download : List.of(inFolder(names), inZip(names))) {
                assertThat(download.submissions().stream()
                                .map(DownloadTest::describe)
                                .collect(joining("; ")))
                        .as(wrapper)
                        .isEqualTo(expected);
                assertThat(download.nameless()).isEmpty();
            }
        }
    }

    @Test
    void laterUploadComesFirst() throws IOException {
        for (List<String> earlierAndLater : List.of(
                List.of("lee_1004_99999_Steps.java", "lee_LATE_1004_100000_Steps-1.java"),
                List.of("lee_1004_90001_Steps.java", "lee_1004_90002_work.zip"),
                List.of("L_lee_attempt_2026-09-30-23-00-00_Steps.java", "L_lee_attempt_2026-10-01-08-00-00_Steps.java"),
                List.of("1-2 - Bo - Sep 30, 2026 1155 PM - Steps.java", "1-2 - Bo - Oct 1, 2026 1205 AM - Steps.java"),
                List.of("1-2 - Bo - Oct 1, 2026 905 AM - Steps.java", "1-2 - Bo - Oct 1, 2026 101 PM - Steps.java"),
                List.of(
                        "1-2 - Bo - Oct 3, 2026 1012 a.m. - Steps.java",
                        "1-2 - Bo - Oct 3, 2026 912 p.m. - Steps.java"),
                List.of("Steps - Bo Lee.java", "Steps - Bo Lee(1).java"))) {
            assertThat(inFolder(earlierAndLater).submissions())
                    .singleElement()
                    .satisfies(one -> assertThat(one.parts().stream().map(FileNames::of))
                            .containsExactly(earlierAndLater.get(1), earlierAndLater.get(0)));
        }
    }

    @Test
    void wrappersAndSectionsAreOpenedButNotOneStudentsProject() throws IOException {
        assertThat(rows("all/ann.java", "all/bob/Steps.java", "all/cy.java"))
                .containsExactly("ann.java", "bob", "cy.java");
        assertThat(rows("all/ann.zip", "all/bob.zip")).containsExactly("ann.zip", "bob.zip");
        assertThat(rows("p1/a.java", "p1/b.java", "p1/c.java", "p2/c.java", "p2/d.java", "p2/e.java"))
                .containsExactly("p1/a.java", "p1/b.java", "p1/c.java", "p2/c.java", "p2/d.java", "p2/e.java");
        assertThat(rows("ann/src/Steps.java", "ann/backup/Steps.java")).containsExactly("ann");
        assertThat(rows("ann/Steps.java", "ann/Aid.java")).containsExactly("ann");
        assertThat(rows("ann/v1/Steps.java", "ann/v2/Steps.java", "bob/Steps.java"))
                .containsExactly("ann", "bob");
    }

    @Test
    void strayEntryOrSmallSectionHidesNobody() throws IOException {
        assertThat(rows("all/a/Steps.java", "all/b/Steps.java", "all/c/Steps.java", "late-d/Steps.java"))
                .containsExactly("all/a", "all/b", "all/c", "late-d");
        assertThat(rows("all/a.java", "all/b.java", "all/c.java", "Steps.java")).hasSize(4);
        assertThat(rows("p1/a.java", "p1/b.java", "p1/c.java", "p2/d.java", "p2/e.java"))
                .hasSize(5);
    }

    @Test
    void sectionWithAWrapperOfItsOwnHidesNobody() throws IOException {
        assertThat(rows("p1/a.java", "p1/b.java", "p1/c.java", "p2/all/d.java", "p2/all/e.java", "p2/all/f.java"))
                .containsExactly("p1/a.java", "p1/b.java", "p1/c.java", "p2/d.java", "p2/e.java", "p2/f.java");
        assertThat(rows("ann/lab/src/Steps.java", "ann/lab/old/Steps.java", "ann/lab/v2/Steps.java", "bob/Steps.java"))
                .containsExactly("ann", "bob");
    }

    @Test
    void packagesUnderOneStudentsSourcesAreNoSection() throws IOException {
        assertThat(rows("ann/src/a/Steps.java", "ann/src/b/Steps.java", "ann/src/c/Steps.java", "bob/Steps.java"))
                .containsExactly("ann", "bob");
    }

    @Test
    void sectionsZipAfterAStudentsHidesNobody() throws IOException {
        Path root = Files.createDirectory(folder.resolve("zips"));
        zip(root.resolve("ann.zip"), List.of("Steps.java"));
        zip(root.resolve("period2.zip"), List.of("bo/Steps.java", "cy/Steps.java", "di/Steps.java"));

        assertThat(new Download(root, folder.resolve("unpacked"), any -> false).submissions())
                .map(Submission::name)
                .containsExactly("ann.zip", "period2.zip/bo", "period2.zip/cy", "period2.zip/di");
    }

    @Test
    void layoutThatEveryStudentHasIsNoClass() throws IOException {
        assertThat(rows(
                        "ann/x/Steps.java",
                        "ann/y/Steps.java",
                        "ann/z/Steps.java",
                        "bob/x/Steps.java",
                        "bob/y/Steps.java",
                        "bob/z/Steps.java"))
                .containsExactly("ann", "bob");
        assertThat(rows("Bo_5_assignsubmission_file_/Lab - Code.zip", "Bo_5_assignsubmission_file_/Lab - More.zip"))
                .containsExactly("Bo_5");
    }

    @Test
    void eachFileMayHaveItsStudentOnEitherSideOfTheDash() throws IOException {
        assertThat(rows(
                        "Lab - Al.zip",
                        "Lab - Bo.zip",
                        "Lab - Cy.zip",
                        "Di - Lab.zip",
                        "Ed - Lab.zip",
                        "Lab - Handout.pdf"))
                .containsExactly("Al", "Bo", "Cy", "Di", "Ed");
        assertThat(rows("Steps - Al.java", "Bo - Steps.java", "Bo - Aid.java")).containsExactly("Al", "Bo");
    }

    @Test
    void numbersOfAnExerciseJoinNoClassmates() throws IOException {
        assertThat(rows("lab_3_1_ann.java", "lab_3_2_bob.java")).hasSize(2);
        assertThat(rows("cs_101_20261001_ann.zip", "cs_101_20261002_bob.zip")).hasSize(2);
    }

    @Test
    void filesWithoutANameAreToldOfOrRefused() throws IOException {
        Download download = inFolder(List.of("Lab 3/Steps - Bo Lee.java", "Lab 3/Steps.java", "Lab 3/Steps(1).java"));

        assertThat(download.submissions()).hasSize(1);
        assertThat(download.nameless()).map(FileNames::of).containsExactly("Steps(1).java", "Steps.java");
        assertThatThrownBy(() -> rows("all/Steps.java", "all/Steps (1).java", "all/Steps - Copy.java", "all/notes.txt"))
                .hasMessageContaining("cannot be told apart by student");
        assertThatThrownBy(() -> rows("Steps.java", "Aid.java"))
                .hasMessageContaining("cannot be told apart by student");
    }

    private List<String> rows(String... names) throws IOException {
        return inFolder(List.of(names)).submissions().stream()
                .map(Submission::name)
                .toList();
    }

    private Download inFolder(List<String> names) throws IOException {
        Path root = folder.resolve("class" + downloads++);
        for (String name : names) {
            Files.createDirectories(root.resolve(name).getParent());
            Files.writeString(root.resolve(name), contentOf(name));
        }
        return new Download(root, folder.resolve("unpacked" + downloads), any -> false);
    }

    private Download inZip(List<String> names) throws IOException {
        Path file = folder.resolve("class" + downloads++ + ".zip");
        zip(file, names);
        return new Download(file, folder.resolve("unpacked" + downloads), any -> false);
    }

    private static void zip(Path file, List<String> names) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(contentOf(name).getBytes(UTF_8));
            }
            zip.putNextEntry(new ZipEntry("__MACOSX/._Steps.java"));
        }
    }

    private static String contentOf(String name) {
        if (name.endsWith("00.txt")) {
            return "Name: Grace Hopper (g_hopper)\r\nAssignment: Lab 3\r\n";
        }
        return "public class " + (name.contains("Aid") ? "Aid" : "Steps") + " {}";
    }

    private static String describe(Submission submission) {
        Student student = submission.student();
        return student.name() + " " + student.id() + " " + student.isLate() + " "
                + submission.parts().size();
    }
}
