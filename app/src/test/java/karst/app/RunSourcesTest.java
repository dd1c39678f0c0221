package karst.app;

import static karst.app.InProcess.karst;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import karst.app.testing.Coursework;
import karst.app.testing.Outcome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How {@code karst run} finds and compiles a program. */
class RunSourcesTest {
    private Coursework work;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        work = new Coursework(folder);
    }

    @Test
    void errorsAreJavacsWithoutItsNotesOrTheNeighbours() throws IOException {
        work.type("Unused", "class Unused { oops }");
        Path helper = work.type("Helper", "class Helper {\n  int x = \"one\";\n}");
        Path main = work.runner("Main", "new ArrayList().add(new Helper());");

        assertThat(run(main)).isEqualTo(new Outcome(1, "", helper + """
                :2: error: incompatible types: String cannot be converted to int
                  int x = "one";
                          ^
                1 error
                """));
    }

    @Test
    void aMethodWithNoRoomForTheChecksIsNamed() throws IOException {
        Outcome outcome = run(work.runner("Main", "for (int i = 0; i < 1; i++) System.out.print(i);".repeat(3_000)));

        assertThat(outcome.err()).startsWith("Main.main passes Java's 64 KiB").hasLineCount(1);
        assertThat(outcome.status()).isOne();
    }

    @Test
    void aFileTooBrokenToShowItsMainGetsItsErrors() throws IOException {
        work.runner("Other", "");

        Outcome outcome = run(work.save("Main.java", "public clas Main {"));

        assertThat(outcome.err()).contains("Main.java:1: error:");
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void brokenNeighboursAreIgnoredAndSoundOnesKept() throws IOException {
        work.type("Unparsed", "class Unparsed { oops }");
        work.type("Untyped", "class Untyped { Unparsed u; }");
        work.type("Copy of Tools", "class Tools { }");
        work.type("Tools", "class Tools { } class Second { static String word = \"second\"; }");
        work.type("Named", "public class Named { }");
        Path main = work.runner("Main", "System.out.println(Second.word + Class.forName(\"Named\").getName());");

        assertThat(run(main).err()).isEqualTo("secondNamed\n");
        assertThat(run(work.folder()).err()).isEqualTo("secondNamed\n");
    }

    @ParameterizedTest
    @CsvSource({"windows-1252, false", "UTF-8, false", "UTF-8, true", "UTF-16LE, true"})
    void sourcesMayBeInAnyUsualEncoding(Charset encoding, boolean marked) throws IOException {
        Path main = work.runner("Main", "System.out.println(\"“café” €\");");
        Files.writeString(main, (marked ? "\uFEFF" : "") + Files.readString(main), encoding);

        assertThat(run(main).err()).isEqualTo("“café” €\n");
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1251, Автор: Иван Петров. Жук идёт направо.",
        "Shift_JIS, 虫は右に曲がってから前に進みます",
        "UTF-8, Жук と虫",
        "UTF-16, Жук と虫",
        "windows-1252, José Müller"
    })
    void sourcesMayBeInAnyScript(Charset encoding, String text) throws IOException {
        Path main = work.runner("Main", "System.out.println(\"" + text + "\");");
        Files.writeString(main, Files.readString(main), encoding);

        assertThat(run(main).err()).isEqualTo(text + "\n");
    }

    @Test
    void severalMainsAreListedAndOneCanBeChosen() throws IOException {
        Path first = work.runner("First", "System.out.println(1);");
        work.runner("Second", "System.out.println(2);");

        run(work.folder()).assertRefused("give --main with First or Second");
        assertThat(run(first).err()).isEqualTo("1\n");
        assertThat(karst("run", work.folder(), "--main", "Second", "--steps", 0).out())
                .startsWith("2\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            void main() { show(1); }
            static void main() { show(1); }
            protected void main(String... args) { show(args.length + 1); } void main() { show(2); }
            int n; Main() { n = 1; } void main() { show(n); } private void main(String[] args) { show(2); }
            """)
    void mainMayHaveAnyFormOfJava25(String members) throws IOException {
        Path main = work.type(
                "Main",
                "class Main { static void show(int n) { System.out.println(n); new ActorWorld().show(); } " + members
                        + " }");

        assertThat(run(main).err()).isEqualTo("1\n");
    }

    @Test
    void classicMainComesBeforeAHelperThatIsCalledMain() throws IOException {
        work.runner("First", "System.out.println(1);");
        Path menu = work.type("Menu", "class Menu { void main() { System.out.println(2); new ActorWorld().show(); } }");
        work.type("Unmade", "class Unmade { Unmade(int n) {} void main() {} class Inner { void main() {} } }");

        assertThat(run(work.folder()).err()).isEqualTo("1\n");
        assertThat(run(menu).err()).isEqualTo("2\n");
        karst("run", work.folder(), "--main", "Unmade", "--steps", 0).assertRefused("choose First or Menu");
    }

    @Test
    void aFileWithoutAMainBorrowsItsNeighbours() throws IOException {
        Path bug = work.type("MyBug", "public class MyBug extends Bug { }");
        run(bug).assertRefused("has no class with a public static void main");

        work.runner("Main", "world.add(new MyBug());");

        assertThat(run(bug).out()).contains("\nMyBug,");
    }

    @ParameterizedTest
    @CsvSource({"src/zoo/app/Main.java", "src", "."})
    void packagesAndTheirPicturesAreFound(String program) throws IOException {
        work.save("src/info/gridworld/actor/Ant.java", "package info.gridworld.actor; public class Ant extends Bug {}");
        work.save("src/info/gridworld/actor/Ant.gif", "ant");
        work.save("src/zoo/app/Main.java", """
                package zoo.app;
                import info.gridworld.actor.*;
                public class Main { public static void main(String[] args) throws Exception {
                    System.out.write(Ant.class.getResourceAsStream("Ant.gif").readAllBytes());
                    ActorWorld world = new ActorWorld();
                    world.add(new Ant());
                    world.show();
                } }
                """);

        Outcome outcome = run(work.folder().resolve(program));

        assertThat(outcome.err()).isEqualTo("ant\n");
        assertThat(outcome.out()).contains("\ninfo.gridworld.actor.Ant,");
    }

    @Test
    void aFileMayLieOutsideItsPackage() throws IOException {
        work.save("Main.svg", "picture");
        Path main =
                work.runner("Main", "System.out.write(Main.class.getResourceAsStream(\"Main.svg\").readAllBytes());");
        Files.writeString(main, "package lesson.one; " + Files.readString(main));

        assertThat(run(main).err()).isEqualTo("picture\n");
    }

    @Test
    void copiesOfTheLibraryGiveWayToKarsts() throws IOException {
        work.save("info/gridworld/actor/ActorWorld.java", "package info.gridworld.actor; public class ActorWorld {}");

        Outcome outcome = run(work.runner("Main", "world.add(new Rock());"));

        assertThat(outcome.err()).contains("copies of GridWorld's own classes are ignored");
        assertThat(outcome.out()).contains("Rock");
    }

    @Test
    void anEmptyFolderIsRefused() {
        run(work.folder()).assertRefused("has no .java files");
    }

    private static Outcome run(Path program) {
        return karst("run", program, "--steps", 0, "--seed", 1, "--format", "csv");
    }
}
