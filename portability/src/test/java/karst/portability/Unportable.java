package karst.portability;

import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Calls that core must not make, to show that the checks find them. */
final class Unportable {
    private Unportable() {}

    static List<String> missingOnAndroid(Stream<String> words) {
        return words.toList();
    }

    static long missingInTeaVm() {
        return Runtime.getRuntime().maxMemory();
    }

    static Stream<String> wrongInTeaVm(Stream<String> words) {
        return words.distinct();
    }

    static long wrongInWebAssembly(double number) {
        return Math.round(number);
    }

    static Function<BitSet, long[]> wrongInTeaVmByReference() {
        return BitSet::toLongArray;
    }
}
