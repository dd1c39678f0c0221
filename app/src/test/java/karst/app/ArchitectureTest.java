package karst.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import info.gridworld.world.World;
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
        DescribedPredicate<JavaClass> pure = resideInAnyPackage(CORE)
                .or(resideInAPackage("karst.wumpus..")
                        .and(resideOutsideOfPackages("karst.wumpus.ui..", "karst.wumpus.desktop..")));
        classes()
                .that(pure)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("karst..", "java.lang..", "java.util..", "org.jspecify..", "")
                .check(KARST);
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
