package dev.sitrep.internal.lab.space;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A uniform sample of a stream of unknown length (Vitter 1985, algorithm R). */
final class Reservoir {
    private final List<String> kept = new ArrayList<>();
    private final int size;
    private final Random random;
    private long seen;

    Reservoir(int size, Random random) {
        this.size = size;
        this.random = random;
    }

    void offer(String item) {
        long place = random.nextLong(++seen);
        if (kept.size() < size) {
            kept.add(item);
        } else if (place < size) {
            kept.set((int) place, item);
        }
    }

    List<String> shuffled() {
        Collections.shuffle(kept, random);
        return kept;
    }
}
