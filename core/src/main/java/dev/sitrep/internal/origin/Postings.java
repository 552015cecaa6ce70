package dev.sitrep.internal.origin;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;

/** An inverted index from hashed keys to numbered items, in one sorted array: eight bytes a posting. */
final class Postings {
    private final long[] postings;

    /** Indexes item {@code i} under each of {@code keys.get(i)}, which must be distinct. */
    Postings(List<int[]> keys) {
        postings = new long[keys.stream().mapToInt(ofItem -> ofItem.length).sum()];
        int at = 0;
        for (int item = 0; item < keys.size(); item++) {
            for (int key : keys.get(item)) {
                postings[at++] = posting(key, item);
            }
        }
        Arrays.sort(postings);
    }

    /** How many items have the key. */
    int count(int key) {
        return position(key, Integer.MAX_VALUE) - position(key, 0);
    }

    void forEach(int key, IntConsumer action) {
        forEachBefore(key, Integer.MAX_VALUE, Integer.MAX_VALUE, action);
    }

    /** Visits the last {@code limit} items below {@code item} that have the key. */
    void forEachBefore(int key, int item, int limit, IntConsumer action) {
        int end = position(key, item);
        for (int at = end - 1; at >= Math.max(0, end - limit) && postings[at] >> Integer.SIZE == key; at--) {
            action.accept((int) postings[at]);
        }
    }

    private int position(int key, int item) {
        int found = Arrays.binarySearch(postings, posting(key, item));
        return found >= 0 ? found : -found - 1;
    }

    private static long posting(int key, int item) {
        return (long) key << Integer.SIZE | item;
    }
}
