package karst.app.shade;

import static java.lang.invoke.MethodHandles.byteArrayViewVarHandle;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;

/**
 * A bounds-checked replacement for the part of the JDK's {@code Unsafe} with which aircompressor reads and writes byte
 * arrays. The build relocates {@code Unsafe} to this class, since Java 24 and later print a warning when it is used.
 * The names are therefore those of {@code Unsafe}.
 */
public final class CheckedByteAccess {
    public static final int ARRAY_BYTE_BASE_OFFSET = 0;

    /** It is found by reflection. */
    @SuppressWarnings("unused")
    private static CheckedByteAccess theUnsafe = new CheckedByteAccess();

    private static final VarHandle SHORTS = byteArrayViewVarHandle(short[].class, LITTLE_ENDIAN);
    private static final VarHandle INTS = byteArrayViewVarHandle(int[].class, LITTLE_ENDIAN);
    private static final VarHandle LONGS = byteArrayViewVarHandle(long[].class, LITTLE_ENDIAN);

    private CheckedByteAccess() {}

    /** Returns no real offset. The library asks for one to read direct buffers, which Karst never passes. */
    public long objectFieldOffset(Field field) {
        return -1;
    }

    public byte getByte(Object array, long offset) {
        return ((byte[]) array)[Math.toIntExact(offset)];
    }

    public short getShort(Object array, long offset) {
        return (short) SHORTS.get((byte[]) array, Math.toIntExact(offset));
    }

    public int getInt(Object array, long offset) {
        return (int) INTS.get((byte[]) array, Math.toIntExact(offset));
    }

    public long getLong(Object array, long offset) {
        return (long) LONGS.get((byte[]) array, Math.toIntExact(offset));
    }

    public void putByte(Object array, long offset, byte value) {
        ((byte[]) array)[Math.toIntExact(offset)] = value;
    }

    public void putShort(Object array, long offset, short value) {
        SHORTS.set((byte[]) array, Math.toIntExact(offset), value);
    }

    public void putInt(Object array, long offset, int value) {
        INTS.set((byte[]) array, Math.toIntExact(offset), value);
    }

    public void putLong(Object array, long offset, long value) {
        LONGS.set((byte[]) array, Math.toIntExact(offset), value);
    }

    public void copyMemory(Object from, long fromOffset, Object to, long toOffset, long length) {
        System.arraycopy(from, Math.toIntExact(fromOffset), to, Math.toIntExact(toOffset), Math.toIntExact(length));
    }
}
