package org.teavm.classlib.java.util.concurrent.atomic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for what Jackson needs of {@link java.util.concurrent.atomic.AtomicReferenceArray}, on a worker's one
 * thread.
 */
public class TAtomicReferenceArray<E> {
    private final List<@Nullable E> items;

    public TAtomicReferenceArray(int length) {
        items = new ArrayList<>(Collections.nCopies(length, null));
    }

    public @Nullable E get(int index) {
        return items.get(index);
    }

    public void set(int index, @Nullable E item) {
        items.set(index, item);
    }

    public @Nullable E getAndSet(int index, @Nullable E item) {
        return items.set(index, item);
    }
}
