package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;
import karst.app.testing.Zips;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a platform's download to the files that a teacher takes away. */
class ClassReportTest {
    private static final String RIGHT = "public class Steps extends info.gridworld.actor.Bug {}";
    private static final String WITH_AID = "public class Steps extends Aid {}";
    private static final String AID = "public class Aid extends info.gridworld.actor.Bug {}";
    private static final String WRONG = "public class Steps extends info.gridworld.actor.Bug { int x = 1 / 0; }";

    @TempDir
    Path folder;

    private Coursework work;

    @BeforeEach
    void setTheTask() throws IOException {
        work = new Coursework(folder);
        work.runner("Runner", "world.add(new Location(5, 5), new Steps());");
    }

    @Test
    void zipAndRosterGiveARowAndAMarkForEachStudent() throws IOException {
        Path zip = Files.write(
                folder.resolve("submissions.zip"),
                Zips.of(
                        "lab/hoppergrace_LATE_1002_90002_Aid.java", AID,
                        "lab/hoppergrace_LATE_1002_90003_Steps-1.java", WITH_AID,
                        "lab/leebo_1003_90004_Steps.java", WRONG,
                        "lab/leebo_1003_90005_work.zip", Zips.of("Steps.java.txt", RIGHT)));
        Path roster = work.save("roster.csv", """
                Student,ID,Section,Lab 2 (77)
                    Points Possible,,,5
                "Lee, Bo",1003,A,4
                "Hopper, Grace",1002,A,5
                "=Ash, Kim",1004,B,3
                """);
        Path gradebook = folder.resolve("Lab 3.csv");

        Outcome outcome =
                grade(zip, "--feedback", folder.resolve("pages"), "--roster", roster, "--gradebook", gradebook);

        assertThat(outcome.out()).isEqualTo("""
                submission,result,step,row,col,expected,found,detail,name,id,late
                "'=Ash, Kim",missing,,,,,,nothing was handed in,"'=Ash, Kim",1004,
                hoppergrace_1002,fine,,,,,,,"Hopper, Grace",1002,true
                leebo_1003,fine,,,,,,leebo_1003_90005_work.zip/Steps.java.txt was chosen from 2 files with Steps,\
                "Lee, Bo",1003,false
                """);
        assertThat(folder.resolve("pages").toFile().list())
                .containsExactlyInAnyOrder("Ash-Kim.html", "hoppergrace_1002.html", "leebo_1003.html");
        assertThat(outcome.err()).isEqualTo("karst: 3 students: 2 fine, 1 missing\n");
        assertThat(gradebook).hasContent("""
                Student,ID,Section,Lab 3
                "Lee, Bo",1003,A,1
                "Hopper, Grace",1002,A,1
                "'=Ash, Kim",1004,B,0
                """);
    }

    @Test
    void nobodyGetsZeroWhileSomeWorkIsUnclaimed() throws IOException {
        work.save("class/Lab 3/Steps - Bo Lee.java", WRONG);
        work.save("class/Lab 3/Steps.java", RIGHT);
        Path gradebook = folder.resolve("lab.csv");

        Outcome outcome = grade(
                folder.resolve("class"), "--roster", work.save("r.txt", "Bo Lee\nKim Ash\n"), "--gradebook", gradebook);

        assertThat(outcome.err()).contains("cannot be given to anyone and are not graded: 'Steps.java'");
        assertThat(gradebook).hasContent("name,id,lab\nBo Lee,,0\nKim Ash,,\n");
    }

    @Test
    void gradescopeGetsOneSubmissionWhateverItsFilesAreCalled() throws IOException {
        work.save("submission/Steps.java", WITH_AID);
        work.save("submission/Aid.java", AID);
        Path results = folder.resolve("results.json");

        grade(folder.resolve("submission"), "--gradescope", results);
        JsonNode right = new ObjectMapper().readTree(results.toFile());
        work.save("submission/Steps.java", WRONG);
        grade(folder.resolve("submission"), "--gradescope", results);
        JsonNode wrong = new ObjectMapper().readTree(results.toFile());

        assertThat(right.get("score").asInt()).isOne();
        assertThat(right.at("/tests/0/status").asText()).isEqualTo("passed");
        assertThat(wrong.get("score").toString()).isEqualTo("0");
        assertThat(wrong.at("/tests/0/max_score").asInt()).isOne();
        assertThat(wrong.at("/tests/0/output").asText()).contains("ArithmeticException in Steps.java:1");
    }

    @Test
    void reportsThatWouldLoseAFileAreRefused() throws IOException {
        Path submissions = work.save("class/a.java", RIGHT).getParent();
        Path roster = work.save("roster.csv", "a\n");

        grade(submissions, "--roster", roster, "-o", roster).assertRefused("is named twice");
        grade(submissions, "--gradebook", roster).assertRefused("--gradebook needs --roster");
        grade(work.save("broken.zip", "no zip")).assertRefused("is damaged, or is no zip");
        grade(roster).assertRefused("is neither a folder nor a zip");
    }

    private Outcome grade(Path download, Object... options) {
        Stream<Object> usual =
                Stream.of("run", folder.resolve("Runner.java"), "--each", download, "--steps", 3, "--seed", 1);
        return InProcess.karst(Stream.concat(usual, Arrays.stream(options)).toArray());
    }
}
