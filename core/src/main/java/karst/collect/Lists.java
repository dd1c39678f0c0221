package karst.collect;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Collects streams into lists on every platform. */
public final class Lists {
    private Lists() {}

    /** Returns a collector that does what {@code Stream.toList()} does, which Android lacks before API 34. */
    public static <T> Collector<T, ?, List<T>> unmodifiable() {
        return Collectors.collectingAndThen(Collectors.<T>toList(), Collections::unmodifiableList);
    }
}
