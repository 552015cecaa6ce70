package dev.sitrep.internal.server.store;

import dev.sitrep.Event;
import dev.sitrep.InputException;
import dev.sitrep.internal.track.TrackSettings;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * All that decides an event's timeline.
 *
 * @param ownTimes whether batches follow the documents' own times, as for an archive, rather than the wall clock
 * @param from documents before this time are left out
 * @param to documents from this time on are left out
 */
public record Following(
        Event event,
        TrackSettings tracking,
        boolean ownTimes,
        @Nullable Instant from,
        @Nullable Instant to) {
    public Following {
        if (from != null && to != null && !from.isBefore(to)) {
            throw new InputException("\"from\" (" + from + ") must be before \"to\" (" + to + ")");
        }
    }

    /** The length of a batch unless another is set. On the documents' own times it is that of {@code sitrep track}. */
    public static Duration usualEvery(boolean ownTimes) {
        return ownTimes ? TrackSettings.DEFAULT.every() : Duration.ofMinutes(5);
    }

    /** Whether a document of that time counts. */
    public boolean covers(Instant time) {
        return (from == null || !time.isBefore(from)) && (to == null || time.isBefore(to));
    }
}
