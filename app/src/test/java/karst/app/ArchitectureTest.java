package karst.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import info.gridworld.world.World;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String[] CORE = {
        "karst.maze",
        "karst.generate",
        "karst.graph",
        "karst.path..",
        "karst.grid",
        "karst.heap",
        "karst.memory",
        "karst.text"
    };
    private static final JavaClasses KARST = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("karst", "info.gridworld");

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
        String[] pure =
                Stream.concat(Stream.of(CORE), Stream.of("karst.wumpus..")).toArray(String[]::new);
        classes()
                .that()
                .resideInAnyPackage(pure)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("karst..", "java.lang..", "java.util..", "org.jspecify..", "")
                .check(KARST);
        noClasses()
                .that()
                .resideInAnyPackage(pure)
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
