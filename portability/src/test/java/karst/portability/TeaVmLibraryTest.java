package karst.portability;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.Executable;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.BaseStream;
import java.util.stream.Stream;
import karst.maze.Maze;
import org.junit.jupiter.api.Test;

/** Checks every call in core against TeaVM's library, since TeaVM itself looks only at what the {@link Cases} reach. */
class TeaVmLibraryTest {
    private static final String CLASSLIB = "org.teavm.classlib.";
    private static final String FAULTS = "In TeaVM 0.16.0, distinct() lets duplicates through after flatMap, "
            + "BitSet.toLongArray() loses bits, and in WebAssembly Math.round(-0.5) is -1";
    private static final JavaClasses CORE = new ClassFileImporter()
            .importUrl(Maze.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void coreCallsOnlyWhatTeaVmHas() {
        assertThat(CORE.contain(Maze.class)).isTrue();
        assertThat(callsIn(CORE, TeaVmLibraryTest::isMissing)).isEmpty();
    }

    @Test
    void coreCallsNothingThatTeaVmGetsWrong() {
        assertThat(callsIn(CORE, TeaVmLibraryTest::isWrong)).as(FAULTS).isEmpty();
    }

    @Test
    void suchCallsAreFound() {
        JavaClasses unportable = new ClassFileImporter().importClasses(Unportable.class);

        assertThat(callsIn(unportable, TeaVmLibraryTest::isMissing))
                .singleElement()
                .asString()
                .contains("maxMemory");
        assertThat(callsIn(unportable, TeaVmLibraryTest::isWrong)).hasSize(3);
    }

    private static List<String> callsIn(JavaClasses classes, Predicate<CodeUnitAccessTarget> isBad) {
        return classes.stream()
                .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                .filter(call -> isBad.test(call.getTarget()))
                .map(JavaCodeUnitAccess::getDescription)
                .toList();
    }

    private static boolean isWrong(CodeUnitAccessTarget target) {
        JavaClass owner = target.getOwner();
        return (owner.isAssignableTo(BaseStream.class) && target.getName().equals("distinct"))
                || (owner.isAssignableTo(BitSet.class) && target.getName().equals("toLongArray"))
                || (owner.isEquivalentTo(Math.class) && target.getName().equals("round"));
    }

    private static boolean isMissing(CodeUnitAccessTarget target) {
        JavaClass owner = target.getOwner();
        if (!owner.getName().startsWith("java.") || owner.isEquivalentTo(Object.class) || isOfEveryObject(target)) {
            return false;
        }
        List<String> parameters =
                target.getRawParameterTypes().stream().map(JavaClass::getName).toList();
        // TeaVM's java.util.List is org.teavm.classlib.java.util.TList, and it renames some methods, as clone0.
        String standIn = CLASSLIB + owner.getName().replaceFirst("\\.(?=[A-Z])", ".T");
        try {
            Class<?> type = Class.forName(standIn, false, TeaVmLibraryTest.class.getClassLoader());
            Stream<Executable> candidates = target.getName().equals("<init>")
                    ? Stream.of(type.getDeclaredConstructors())
                    : Stream.<Executable>of(type.getMethods())
                            .filter(method -> method.getName().matches(target.getName() + "0?"));
            return candidates.map(TeaVmLibraryTest::parametersOf).noneMatch(parameters::equals);
        } catch (ClassNotFoundException absent) {
            return true;
        }
    }

    private static boolean isOfEveryObject(CodeUnitAccessTarget target) {
        return target.getFullName().matches(".*\\.(equals\\(java.lang.Object\\)|hashCode\\(\\)|toString\\(\\))");
    }

    private static List<String> parametersOf(Executable standIn) {
        return Stream.of(standIn.getParameterTypes())
                .map(type -> type.getName().replaceFirst(CLASSLIB + "([a-z.]+)T", "$1"))
                .toList();
    }
}
