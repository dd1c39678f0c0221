package karst.app;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import info.gridworld.world.World;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.text.ParseException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Calendar;
import java.util.Collection;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.Timer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import karst.app.testing.Project;
import karst.wumpus.engine.HunterMemory;
import karst.wumpus.engine.Level;
import karst.wumpus.engine.State;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String[] CORE = {
        "karst.maze",
        "karst.collect",
        "karst.generate",
        "karst.graph",
        "karst.path..",
        "karst.grid",
        "karst.crowd..",
        "karst.heap",
        "karst.memory..",
        "karst.sight",
        "karst.text"
    };
    private static final String GAME_UI = "karst.wumpus.ui..";
    private static final String GAME_DESKTOP = "karst.wumpus.desktop..";
    private static final JavaClasses KARST = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("karst", "info.gridworld");

    @Test
    void eachModuleUsesWhatTheGuideSays() throws IOException {
        Pattern row = Pattern.compile("(?m)^\\| `([a-z-]+)` \\|[^|]+\\|([^|]*)\\|$");
        List<MatchResult> rows = row.matcher(Files.readString(Project.ROOT.resolve("CONTRIBUTING.md")))
                .results()
                .filter(module -> Files.exists(Project.ROOT.resolve(module.group(1) + "/pom.xml")))
                .toList();

        assertThat(rows.stream().map(module -> module.group(1)))
                .containsExactlyElementsOf(namesIn(Files.readString(Project.ROOT.resolve("pom.xml")), "<module>(.*)<"));
        for (MatchResult module : rows) {
            String pom = Files.readString(Project.ROOT.resolve(module.group(1) + "/pom.xml"));
            List<String> used = namesIn(pom, "(?<=<dependency>)\\s*<groupId>karst<.*\\s*<artifactId>karst-(.*)<");
            if (!module.group(1).equals("app")) {
                assertThat(used).as(module.group(1)).hasSameElementsAs(namesIn(module.group(2), "`(.*?)`"));
            }
        }
    }

    @Test
    void noClassNameIsUsedTwice() {
        assertThat(KARST.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    private static List<String> namesIn(String text, String pattern) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Test
    void packagesFormNoCycle() {
        // World.show() must open the window, which in turn calls the world.
        slices().matching("(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(equivalentTo(World.class), resideInAPackage("karst.actors.window"))
                .check(KARST);
    }

    @Test
    void rulesAndAlgorithmsKnowNoScreenFileClockOrLibrary() {
        DescribedPredicate<JavaClass> pure = resideInAnyPackage(CORE)
                .or(resideInAPackage("karst.wumpus..").and(resideOutsideOfPackages(GAME_UI, GAME_DESKTOP)));
        classes()
                .that(pure)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("karst..", "java.lang..", "java.math", "java.util..", "org.jspecify..", "")
                .check(KARST);
        checkNoClockOrChance(pure);
    }

    /** A web page compiled by TeaVM must be able to use it. */
    @Test
    void sharedGameUiKnowsNoScreenFileThreadClockOrReflection() {
        DescribedPredicate<JavaClass> allowed = resideInAnyPackage(
                        "karst..",
                        "java.lang",
                        "java.util",
                        "java.util.function",
                        "java.util.stream",
                        "com.fasterxml.jackson.core..",
                        "org.jspecify..",
                        "")
                .and(not(belongToAnyOf(Thread.class, ThreadLocal.class, Runtime.class, System.class, Timer.class)))
                .and(not(belongToAnyOf(Date.class, Calendar.class, ClassLoader.class)))
                .or(belongToAnyOf(LocalDate.class, DateTimeException.class))
                .or(belongToAnyOf(InputStream.class, OutputStream.class, Reader.class))
                .or(belongToAnyOf(IOException.class, CharConversionException.class, ParseException.class));
        classes()
                .that()
                .resideInAPackage(GAME_UI)
                .should()
                .onlyDependOnClassesThat(allowed)
                .check(KARST);
        checkNoClockOrChance(resideInAPackage(GAME_UI));
        noClasses()
                .that()
                .resideInAPackage(GAME_UI)
                .should()
                .callMethod(LocalDate.class, "now")
                .check(KARST);
    }

    /** In TeaVM 0.16.0 the first lets duplicates through, and an empty copy crashes when it is asked for something. */
    @Test
    void theGameCallsNothingThatTeaVmGetsWrong() {
        noClasses()
                .that(resideInAPackage("karst.wumpus..").and(resideOutsideOfPackages(GAME_DESKTOP)))
                .should()
                .callMethod(Stream.class, "distinct")
                .orShould()
                .callMethod(Map.class, "copyOf", Map.class)
                .orShould()
                .callMethod(Set.class, "copyOf", Collection.class)
                .check(KARST);
    }

    /** These hold the secrets, which only {@code VisibleCave} decides to show. */
    @Test
    void frontEndsReadTheViewModelAndNotTheGamesState() {
        noClasses()
                .that()
                .resideInAPackage(GAME_DESKTOP)
                .and()
                .resideOutsideOfPackage("karst.wumpus.desktop.storage")
                .should()
                .dependOnClassesThat(belongToAnyOf(State.class, Level.class, HunterMemory.class))
                .check(KARST);
    }

    private static void checkNoClockOrChance(DescribedPredicate<JavaClass> pure) {
        noClasses()
                .that(pure)
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .dependOnClassesThat()
                .haveSimpleNameEndingWith("Random")
                .check(KARST);
    }
}
