package dev.sitrep.internal.model;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads what {@link BinaryOutput} wrote. Arrays are copied in bulk, which keeps a model's loading time short. */
public final class BinaryInput {
    private final ByteBuffer buffer;

    BinaryInput(ByteBuffer buffer) {
        this.buffer = buffer;
    }

    public boolean getBoolean() {
        return buffer.get() != 0;
    }

    public int getInt() {
        return buffer.getInt();
    }

    public long getLong() {
        return buffer.getLong();
    }

    public float getFloat() {
        return buffer.getFloat();
    }

    public double getDouble() {
        return buffer.getDouble();
    }

    public byte[] getBytes() {
        ByteBuffer bytes = array(Byte.BYTES);
        byte[] values = new byte[bytes.remaining()];
        bytes.get(values);
        return values;
    }

    public short[] getShorts() {
        ByteBuffer bytes = array(Short.BYTES);
        short[] values = new short[bytes.remaining() / Short.BYTES];
        bytes.asShortBuffer().get(values);
        return values;
    }

    public int[] getInts() {
        ByteBuffer bytes = array(Integer.BYTES);
        int[] values = new int[bytes.remaining() / Integer.BYTES];
        bytes.asIntBuffer().get(values);
        return values;
    }

    public long[] getLongs() {
        ByteBuffer bytes = array(Long.BYTES);
        long[] values = new long[bytes.remaining() / Long.BYTES];
        bytes.asLongBuffer().get(values);
        return values;
    }

    public float[] getFloats() {
        ByteBuffer bytes = array(Float.BYTES);
        float[] values = new float[bytes.remaining() / Float.BYTES];
        bytes.asFloatBuffer().get(values);
        return values;
    }

    public double[] getDoubles() {
        ByteBuffer bytes = array(Double.BYTES);
        double[] values = new double[bytes.remaining() / Double.BYTES];
        bytes.asDoubleBuffer().get(values);
        return values;
    }

    public String getString() {
        return new String(getBytes(), StandardCharsets.UTF_8);
    }

    public Instant getInstant() {
        return Instant.ofEpochSecond(getLong(), getInt());
    }

    public <T> @Nullable T getNullable(Supplier<T> reader) {
        return getBoolean() ? reader.get() : null;
    }

    /** Returns a list that the caller may change. */
    public <T> List<T> getList(Supplier<T> reader) {
        List<T> values = new ArrayList<>();
        for (int left = getInt(); left > 0; left--) {
            values.add(reader.get());
        }
        return values;
    }

    private ByteBuffer array(int width) {
        long size = (long) getInt() * width;
        if (size < 0 || size > buffer.remaining()) {
            throw new BufferUnderflowException();
        }
        ByteBuffer part = buffer.slice(buffer.position(), (int) size);
        buffer.position(buffer.position() + (int) size);
        return part;
    }
}
