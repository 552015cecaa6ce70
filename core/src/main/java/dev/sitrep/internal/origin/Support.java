package dev.sitrep.internal.origin;

import java.util.List;
import java.util.Optional;

/**
 * Who says what an update says.
 *
 * @param sayings one for each document that says it, earliest first, the update's own among them
 */
public record Support(List<Saying> sayings) {
    public Support {
        sayings = List.copyOf(sayings);
    }

    /** Who said it first; empty if none of the documents says it, not even the update's own. */
    public Optional<Saying> first() {
        return sayings.stream().findFirst();
    }

    /** How many independent origins say it. */
    public int origins() {
        return (int) sayings.stream().filter(Saying::independent).count();
    }
}
