package karst.memory;

/** The size of the heap, on platforms that tell it and on those that do not. */
final class HeapSize {
    private static final long ASSUMED_BYTES = 512L << 20;

    static final long MAX_BYTES = maxBytes();

    private HeapSize() {}

    /** TeaVM has no {@code Runtime.maxMemory()}, and refuses to compile a program that calls it directly. */
    private static long maxBytes() {
        try {
            return (Long) Runtime.class.getMethod("maxMemory").invoke(Runtime.getRuntime());
        } catch (ReflectiveOperationException absent) {
            return ASSUMED_BYTES;
        }
    }
}
