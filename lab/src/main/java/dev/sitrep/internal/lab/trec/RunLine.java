package dev.sitrep.internal.lab.trec;

import dev.sitrep.Update;
import java.time.Instant;

/** One update of a run: which sentence a system emitted, and when. */
public record RunLine(String document, int sentence, Instant time) {
    public static RunLine of(Update update) {
        return new RunLine(update.document(), update.sentence().index(), update.time());
    }
}
