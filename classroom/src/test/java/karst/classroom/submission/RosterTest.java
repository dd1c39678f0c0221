package karst.classroom.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A slash ends a line. */
class RosterTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `Student,ID,Section,Lab 2 (7)/  Points Possible,,,5/"Lee, Bo",7,A,4/"Hopper, Grace",8,A,5` | hoppergrace | 8
            `First name;Surname;ID number;Email address/Bo;Lee;502;b@x/Grace;Hopper;9;g@x` | Grace Hopper | 502
            `Period 2//Last Name,First Name,Username/Lee,Bo,blee/Hopper,Grace,ghopper`     |              | ghopper
            `OrgDefinedId,Last Name,First Name/#7,Lee,Bo/#8,Hopper,Grace`                  | Grace Hopper | 12345
            `Name,Email/Bo Lee,bo@school.example/G. Hopper,ghopper@school.example`         |              | ghopper
            `Bo Lee/Grâce Brewster Hopper`                                                 | Hopper Grace Brewster |
            `Lee, Bo/Hopper, Grace`                                                        | hoppergrace  | 1002
            `Name/Lee, Bo/Hopper, Grace`                                                   | Grace Hopper |
            `blee/ghopper`                                                                 |              | ghopper
            `Name,ID/Bo Lee,7/Bo Lee,8`                                                    | leebo        | 8
            """)
    void secondStudentIsFound(String text, @Nullable String name, @Nullable String id) throws IOException {
        Roster roster = read(text);

        assertThat(roster.entries()).hasSize(2);
        assertThat(new RosterMatcher(roster).entryOf(new Submission("x", new Student(name, id, null), List.of())))
                .hasValue(1);
    }

    @Test
    void nameIsFoundInAFilesNameButNeverGuessed() throws IOException {
        RosterMatcher matcher = new RosterMatcher(read("Name,ID/Bo Lee,3/Bo Lee,4/Grace Hopper,5"));

        assertThat(matcher.entryOf(Submission.of(Path.of("lab_3_Hopper_Grace.zip"))))
                .hasValue(2);
        assertThat(matcher.entryOf(Submission.of(Path.of("Bo Lee")))).isEmpty();
        assertThat(matcher.entryOf(Submission.of(Path.of("lab_3_grace.java")))).isEmpty();
    }

    @Test
    void markNeverGoesToAnotherStudentByChance() throws IOException {
        RosterMatcher matcher =
                new RosterMatcher(read("Name,ID/Ed Orr,7/John Smith,1001/Jack Smith,2001/ann,a-lee/al,alee"));

        assertThat(matcher.entryOf(new Submission("x", new Student("Liz Day", "7", null), List.of())))
                .isEmpty();
        assertThat(matcher.entryOf(new Submission("x", new Student("smithjohn", "2001", null), List.of())))
                .isEmpty();
        assertThat(matcher.entryOf(Submission.of(Path.of("ann-marie")))).isEmpty();
        assertThat(matcher.entryOf(Submission.of(Path.of("alee")))).hasValue(4);
    }

    @Test
    void oldMarksAreNoPartOfWhoAStudentIs() throws IOException {
        assertThat(read("Student,ID,Section,Group 1 (77)/Bo,1,A,5").headings())
                .containsExactly("Student", "ID", "Section");
        assertThatThrownBy(() -> read("Vorname,Nachname,Institution,Abteilung/Bo,Lee,U,-"))
                .hasMessageContaining("has no heading");
    }

    @Test
    void rosterOfNobodyIsRefused() {
        assertThatThrownBy(() -> read("Name,ID")).hasMessageEndingWith("lists no student");
    }

    private Roster read(String text) throws IOException {
        return Roster.read(Files.writeString(folder.resolve("roster.csv"), "\uFEFF" + text.replace("/", "\r\n")));
    }
}
