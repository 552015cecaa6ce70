package dev.sitrep.internal.text;

import dev.sitrep.internal.model.BinaryInput;
import dev.sitrep.internal.model.BinaryOutput;
import java.util.Collection;

/** Numbered strings with a hash index, held in three flat arrays so that a large table loads without parsing. */
public final class StringTable {
    private final String joined;
    private final int[] offsets;
    private final int[] slots;

    private StringTable(String joined, int[] offsets, int[] slots) {
        this.joined = joined;
        this.offsets = offsets;
        this.slots = slots;
    }

    /** Numbers the strings in the order given. They must differ from each other. */
    public static StringTable of(Collection<String> strings) {
        int[] offsets = new int[strings.size() + 1];
        int[] slots = new int[strings.size() * 4 / 3 + 1];
        int count = 0;
        for (String string : strings) {
            int slot = firstSlot(string, slots.length);
            while (slots[slot] != 0) {
                slot = (slot + 1) % slots.length;
            }
            slots[slot] = ++count;
            offsets[count] = offsets[count - 1] + string.length();
        }
        return new StringTable(String.join("", strings), offsets, slots);
    }

    public static StringTable read(BinaryInput in) {
        return new StringTable(in.getString(), in.getInts(), in.getInts());
    }

    public void write(BinaryOutput out) {
        out.putString(joined);
        out.putInts(offsets);
        out.putInts(slots);
    }

    public int size() {
        return offsets.length - 1;
    }

    public String get(int index) {
        return joined.substring(offsets[index], offsets[index + 1]);
    }

    /** The string's number, or -1. */
    public int indexOf(String string) {
        for (int slot = firstSlot(string, slots.length); slots[slot] != 0; slot = (slot + 1) % slots.length) {
            int index = slots[slot] - 1;
            if (offsets[index + 1] - offsets[index] == string.length() && joined.startsWith(string, offsets[index])) {
                return index;
            }
        }
        return -1;
    }

    private static int firstSlot(String string, int slotCount) {
        return (int) ((Integer.toUnsignedLong(string.hashCode() * 0x9E3779B1) * slotCount) >>> 32);
    }
}
