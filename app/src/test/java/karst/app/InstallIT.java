package karst.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import karst.app.testing.Jdks;
import karst.app.testing.NewUser;
import karst.app.testing.Outcome;
import karst.app.testing.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The ways to get and start Karst, each outside the checkout. {@link LibraryIT} has the ways to depend on it. */
@DisabledOnOs(OS.WINDOWS)
@Execution(CONCURRENT)
@ResourceLock("installing")
class InstallIT {
    private enum Jdk {
        THIS,
        NEWEST
    }

    @TempDir
    Path folder;

    private NewUser user;

    @BeforeEach
    void copyTheJarAlone() throws Exception {
        user = NewUser.get();
        Files.copy(user.checkout().resolve("app/target/karst.jar"), folder.resolve("karst.jar"));
    }

    @Test
    void cloneInAPathWithSpacesBuildsAndPlaysFromAnotherFolder() {
        assertThat(user.firstGame().err())
                .startsWith("karst: building for the first time")
                .contains("five short lessons")
                .hasLineCount(3);
        assertThat(user.firstGame().out()).startsWith("Hunt the Wumpus").endsWith("You leave the cave.\n");
    }

    @Test
    void launcherWorksThroughALinkAndBashCompletesIt() throws Exception {
        Files.createSymbolicLink(folder.resolve("karst"), user.checkout().resolve("karst"));
        Files.writeString(folder.resolve("tab"), """
                eval "$(./karst completion)"
                COMP_LINE='karst path --fr' COMP_WORDS=(karst path --fr) COMP_CWORD=2
                compopt() { :; } # It complains when no key was pressed.
                _complete_karst
                echo "${COMPREPLY[@]}"
                """);

        assertThat(user.run(folder, "bash tab")).isEqualTo(new Outcome(0, "--from\n", ""));
    }

    @ParameterizedTest
    @EnumSource
    void jarAloneRunsEveryCommandWithNoWarning(Jdk jdk) throws Exception {
        Files.writeString(folder.resolve("roads.csv"), "from,to,weight\na,b,2\n");
        for (String command : List.of(
                "generate backtracker --size 9x9 --seed 1 -o maze.karst",
                "convert maze.karst maze.txt",
                "info maze.txt --format json",
                "path maze.txt --from 1,1 --to 7,7 -o route.png",
                "graph roads.csv --root a",
                "arena --games 2 --seed 1",
                "play --seed 6 --agent logic --ui json",
                "run crab --steps 2 --seed 1 -o crab.png")) {
            Outcome outcome = user.run(folder, karst(jdk) + command);

            assertThat(outcome.err()).as(command).isEmpty();
            assertThat(outcome.status()).as(command).isZero();
        }
    }

    /** The screen is the test's own, since the other tests are using theirs. */
    @ParameterizedTest
    @EnumSource
    void jarAloneOpensItsWindowsWithNoWarning(Jdk jdk) throws Exception {
        needs("xvfb-run", "xwininfo");
        Files.writeString(folder.resolve("open"), """
                for command in 'play --seed 6' edit 'run crab --seed 1'; do
                    %s $command &
                    until xwininfo -root -children | grep -Eq '"[^"]+": .* [0-9]{3,}x[0-9]{3,}'; do
                        kill -0 $! && [ $((tries += 1)) -lt 900 ] || { kill $!; exit 1; }
                        sleep 0.2
                    done
                    sleep 0.5
                    kill $! && wait
                done
                """.formatted(karst(jdk)));

        Outcome outcome = user.run(folder, "xvfb-run -a -n 300 -s '-screen 0 1280x900x24 -noreset' sh open");

        assertThat(outcome).isEqualTo(new Outcome(0, "", ""));
    }

    @ParameterizedTest
    @EnumSource
    void jarAlonePlaysInATerminalWithNoWarning(Jdk jdk) throws Exception {
        needs("tmux");
        Files.writeString(folder.resolve("play"), """
                tmux -f /dev/null -S socket new-session -d -x 80 -y 24 "%s --ui terminal --seed 6 2>errors"
                until [ "$(tmux -S socket display -p '#{alternate_on}')" = 1 ]; do
                    [ $((tries += 1)) -lt 300 ] || { echo 'the game never took the screen'; break; }
                    sleep 0.2
                done
                cat errors
                tmux -S socket kill-session
                """.formatted(karst(jdk)));

        assertThat(user.run(folder, "sh play")).isEqualTo(new Outcome(0, "", ""));
    }

    @Test
    void runtimeWithNoCompilerPlaysAndSaysWhatRunNeeds() throws Exception {
        String karst = "\"$JAVA_HOME/bin/java\" --limit-modules java.se,jdk.zipfs -jar karst.jar ";

        assertThat(user.run(folder, karst + "--ui lines").out()).startsWith("Hunt the Wumpus");
        user.run(folder, karst + "run crab --steps 1").assertRefused("has no compiler", "needs a JDK");
    }

    @Test
    void classroomCompilesAndRunsAgainstTheJar() throws Exception {
        Outcome outcome = user.run(
                folder,
                "PATH=$JAVA_HOME/bin:$PATH; cp '" + Project.ROOT + "/examples/CheckCritter.java' ."
                        + " && javac -cp karst.jar *.java && java -cp karst.jar:. CheckCritter");

        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.out()).isNotEmpty();
        assertThat(outcome.status()).isZero();
    }

    private void needs(String... programs) throws Exception {
        for (String program : programs) {
            Project.needs(user.run(folder, "command -v " + program).status() == 0, program);
        }
    }

    private String karst(Jdk jdk) throws IOException {
        Path java = (jdk == Jdk.THIS ? Jdks.THIS : Jdks.newest(Runtime.version().feature() + 1)).resolve("bin/java");
        return "'" + java + "' -XX:TieredStopAtLevel=1 '-Duser.home=" + user.home() + "' -jar karst.jar ";
    }
}
