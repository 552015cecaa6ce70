package dev.sitrep.internal.origin;

import dev.sitrep.Document;
import dev.sitrep.Sentence;

/**
 * A sentence that says what an update says.
 *
 * @param independent whether it adds an origin to the sayings before it
 */
public record Saying(Lineage lineage, Sentence sentence, boolean independent) {
    public Document document() {
        return lineage.document().document();
    }
}
