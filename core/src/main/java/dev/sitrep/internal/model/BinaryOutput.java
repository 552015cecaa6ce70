package dev.sitrep.internal.model;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes what {@link BinaryInput} reads: big-endian numbers, and arrays and strings preceded by their length. */
public final class BinaryOutput {
    private ByteBuffer buffer = ByteBuffer.allocate(256);

    BinaryOutput() {}

    public void putBoolean(boolean value) {
        room(1).put((byte) (value ? 1 : 0));
    }

    public void putInt(int value) {
        room(Integer.BYTES).putInt(value);
    }

    public void putLong(long value) {
        room(Long.BYTES).putLong(value);
    }

    public void putFloat(float value) {
        room(Float.BYTES).putFloat(value);
    }

    public void putDouble(double value) {
        room(Double.BYTES).putDouble(value);
    }

    public void putBytes(byte[] values) {
        array(values.length, Byte.BYTES).put(values);
    }

    public void putShorts(short[] values) {
        array(values.length, Short.BYTES).asShortBuffer().put(values);
    }

    public void putInts(int[] values) {
        array(values.length, Integer.BYTES).asIntBuffer().put(values);
    }

    public void putLongs(long[] values) {
        array(values.length, Long.BYTES).asLongBuffer().put(values);
    }

    public void putFloats(float[] values) {
        array(values.length, Float.BYTES).asFloatBuffer().put(values);
    }

    public void putDoubles(double[] values) {
        array(values.length, Double.BYTES).asDoubleBuffer().put(values);
    }

    public void putString(String value) {
        putBytes(value.getBytes(StandardCharsets.UTF_8));
    }

    public void putInstant(Instant value) {
        putLong(value.getEpochSecond());
        putInt(value.getNano());
    }

    public <T> void putNullable(@Nullable T value, Consumer<T> writer) {
        putBoolean(value != null);
        if (value != null) {
            writer.accept(value);
        }
    }

    public <T> void putList(Collection<T> values, Consumer<T> writer) {
        putInt(values.size());
        values.forEach(writer);
    }

    byte[] toByteArray() {
        return Arrays.copyOf(buffer.array(), buffer.position());
    }

    private ByteBuffer array(int length, int width) {
        putInt(length);
        int size = Math.multiplyExact(length, width);
        ByteBuffer part = room(size).slice();
        buffer.position(buffer.position() + size);
        return part;
    }

    private ByteBuffer room(int size) {
        if (buffer.remaining() < size) {
            int needed = Math.addExact(buffer.position(), size);
            buffer =
                    ByteBuffer.allocate(Math.max(needed, 2 * buffer.capacity())).put(buffer.flip());
        }
        return buffer;
    }
}
