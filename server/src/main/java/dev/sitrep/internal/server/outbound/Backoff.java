package dev.sitrep.internal.server.outbound;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** How long to wait after failures: {@code first}, doubling up to {@code longest}. */
public record Backoff(Duration first, Duration longest) {
    private static final Duration LONGEST_RETRY_AFTER = Duration.ofDays(7);

    /** The wait after a failure that follows {@code earlierFailures}, and no less than the other host asked for. */
    public Duration after(int earlierFailures, Duration retryAfter) {
        Duration doubled = first.multipliedBy(1L << Math.min(earlierFailures, 20));
        return Collections.max(List.of(
                first,
                Collections.min(List.of(doubled, longest)),
                Collections.min(List.of(retryAfter, LONGEST_RETRY_AFTER))));
    }
}
