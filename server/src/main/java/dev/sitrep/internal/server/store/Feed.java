package dev.sitrep.internal.server.store;

import dev.sitrep.InputException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A feed that the server polls.
 *
 * @param etag from the last answer that was stored in full, for a conditional request
 * @param lastModified likewise, as the feed's server wrote it
 */
public record Feed(
        long id,
        Settings settings,
        @Nullable String etag,
        @Nullable String lastModified,
        Health health) {
    /**
     * What the user said about a feed.
     *
     * @param articles whether to fetch the article behind a teaser
     * @param zone that of its dates that name none, or an ambiguous one
     */
    public record Settings(
            String url,
            @Nullable String title,
            Duration every,
            boolean articles,
            @Nullable ZoneId zone) {
        public static final Duration USUAL_EVERY = Duration.ofMinutes(5);

        public Settings {
            if (every.toSeconds() < 1 || every.toDays() > 366) {
                throw new InputException("a feed must be polled every second to every year, not every " + every);
            }
        }
    }

    /**
     * How polling has gone.
     *
     * @param failures how many polls in a row have failed
     * @param problem why the last poll failed, or what it had to pass over
     * @param documents how many it has brought
     */
    public record Health(
            @Nullable Instant lastPoll,
            @Nullable Instant lastSuccess,
            Instant nextPoll,
            int failures,
            @Nullable String problem,
            long documents) {
        public Status status() {
            if (lastPoll == null) {
                return Status.NEW;
            }
            return failures > 0 ? Status.FAILING : problem != null ? Status.WARNING : Status.OK;
        }
    }

    /** A feed's health in a word. */
    public enum Status {
        NEW,
        OK,
        /** It was read, but something in it had to be passed over. */
        WARNING,
        FAILING;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
