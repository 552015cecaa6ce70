package dev.sitrep.internal.track;

import dev.sitrep.InputException;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time as people type them. */
public final class Durations {
    private static final Pattern PART =
            Pattern.compile("\\G\\s*(\\d{1,9})\\s*(s|sec|second|m|min|minute|h|hr|hour|d|day|w|week)s?(?![a-z])");

    private Durations() {}

    /** Reads "5m", "1h30m", "2 days" or ISO 8601's "PT5M". */
    public static Duration parse(String text) {
        String typed = text.strip().toLowerCase(Locale.ROOT);
        Matcher part = PART.matcher(typed);
        Duration sum = Duration.ZERO;
        int end = 0;
        while (part.find() && !part.group().endsWith("ms")) {
            sum = sum.plus(unit(part.group(2).charAt(0)).multipliedBy(Long.parseLong(part.group(1))));
            end = part.end();
        }
        try {
            return end > 0 && end == typed.length() ? sum : Duration.parse(typed);
        } catch (DateTimeParseException e) {
            throw new InputException("'" + text + "' is not a length of time, such as 5m, 1h or 1d", e);
        }
    }

    private static Duration unit(char initial) {
        return switch (initial) {
            case 's' -> Duration.ofSeconds(1);
            case 'm' -> Duration.ofMinutes(1);
            case 'h' -> Duration.ofHours(1);
            case 'd' -> Duration.ofDays(1);
            default -> Duration.ofDays(7);
        };
    }
}
