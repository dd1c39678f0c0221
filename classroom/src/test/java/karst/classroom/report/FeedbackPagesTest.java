package karst.classroom.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import karst.classroom.result.Evidence;
import karst.classroom.result.Grade;
import karst.classroom.result.Grade.Result;
import karst.classroom.result.TestResult;
import karst.classroom.submission.Student;
import karst.classroom.submission.Submission;
import karst.text.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FeedbackPagesTest {
    @TempDir
    Path folder;

    @Test
    void namesAreSafeAndDistinctInAnyLetterCase() {
        FeedbackPages pages = new FeedbackPages(folder.resolve("new/pages"));
        for (String row : List.of("ann", "Ann.zip", "ann-2", "../../up", "NUL", "<>", "O'Neil, Pat", "x".repeat(300))) {
            pages.write(new Submission(row, Student.UNKNOWN, List.of()), Grade.FINE);
        }

        assertThat(folder.resolve("new/pages").toFile().list())
                .containsExactlyInAnyOrder(
                        "ann.html",
                        "Ann-2.html",
                        "ann-2-2.html",
                        "up.html",
                        "studentNUL.html",
                        "student.html",
                        "O-Neil-Pat.html",
                        "x".repeat(48) + ".html");
    }

    @Test
    void aFileInPlaceOfTheFolderIsRefusedAtOnce() throws IOException {
        Path file = Files.createFile(folder.resolve("marks"));

        for (Path bad : List.of(file, file.resolve("pages"))) {
            assertThatThrownBy(() -> new FeedbackPages(bad))
                    .isInstanceOf(Refusal.class)
                    .hasMessageEndingWith("marks is not a folder");
        }
    }

    @Test
    void theMarkAndEachTestAreShownAndOneMistakeIsToldOnce() {
        String page = pageOf(Grade.of(Result.FAILS_TESTS, "2 tests fail")
                .withTests(List.of(
                        new TestResult("turns", 2.5, null, null, "turning"),
                        new TestResult("moves", 1, "it is null", "Bug.java:7", "moving"),
                        new TestResult("eats", 4, "it is null", "Bug.java:7", "moving"))));

        assertThat(page.replaceAll("<[^>]*>", " ").replaceAll("\\s+", " "))
                .contains("2.5 out of 7.5 points", "1 of 3 tests passed", "Tests that passed turns 2.5 / 2.5")
                .contains("moves 0 / 1 eats 0 / 4 it is null At Bug.java:7 It printed: moving")
                .contains("What your program printed turning");
    }

    @Test
    void everyTextOfAUserStaysText() {
        String markup = "<u x=\"&\">\u001b";
        Grade grade = Grade.of(Result.EXCEPTION, markup)
                .withTests(List.of(new TestResult(markup, 1, markup, markup, markup)))
                .withEvidence(new Evidence(List.of(markup + "\n" + markup), markup));

        String page =
                new FeedbackPage(new Submission("row", new Student(markup, markup, true), List.of()), grade).html();

        assertThat(page).doesNotContain("<u ", "\u001b");
        assertThat(page.split("&lt;u x=&quot;&amp;&quot;&gt;\\\\u001b", -1)).hasSize(11 + 1);
    }

    @Test
    void theTeachersFoldersAreLeftOut() {
        Path handedIn = Path.of("/courses/Period 3/ann").toAbsolutePath();
        Path home = Path.of(System.getProperty("user.home"), "keys", "answers.txt");
        PathRedactor redactor = new PathRedactor(List.of(handedIn));

        assertThat(redactor.redact(handedIn.resolve("Bug.java") + ": unreadable; 1/2 of " + home))
                .isEqualTo("...%1$sBug.java: unreadable; 1/2 of ...%1$sanswers.txt".formatted(File.separator));
    }

    @Test
    void aFloodOfLinesIsCut() {
        String page = pageOf(Grade.FINE.withEvidence(new Evidence(List.of(), "again\n".repeat(1_000))));

        assertThat(page.lines().filter("again"::equals)).hasSize(100);
        assertThat(page).contains("left out");
    }

    private static String pageOf(Grade grade) {
        return new FeedbackPage(new Submission("ann", Student.UNKNOWN, List.of()), grade).html();
    }
}
