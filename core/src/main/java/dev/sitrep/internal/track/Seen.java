package dev.sitrep.internal.track;

import dev.sitrep.internal.model.BinaryInput;
import dev.sitrep.internal.model.BinaryOutput;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

/** Fingerprints of the most recent texts, blind to letter case, punctuation and spacing. */
final class Seen {
    /** The horizon: about 8,000 articles' worth of sentences, in under 20 MB. */
    private static final int LIMIT = 250_000;

    private final Set<Long> fingerprints = new LinkedHashSet<>();

    /** Returns whether {@code text} is new. */
    boolean add(String text) {
        if (!fingerprints.add(fingerprint(text))) {
            return false;
        }
        if (fingerprints.size() > LIMIT) {
            fingerprints.remove(fingerprints.iterator().next());
        }
        return true;
    }

    /** 64-bit FNV-1a over the letters, the digits and the points inside numbers. Saved states depend on it. */
    private static long fingerprint(String text) {
        long hash = 0xcbf29ce484222325L;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isLetterOrDigit(c)
                    || (c == '.' && i + 1 < text.length() && Character.isDigit(text.charAt(i + 1)))) {
                hash = (hash ^ Character.toLowerCase(c)) * 0x100000001b3L;
            }
        }
        return hash;
    }

    void write(BinaryOutput out) {
        out.putLongs(fingerprints.stream().mapToLong(Long::longValue).toArray());
    }

    void read(BinaryInput in) {
        Arrays.stream(in.getLongs()).forEach(fingerprints::add);
    }
}
