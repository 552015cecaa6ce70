package dev.sitrep;

import java.util.Objects;

/**
 * What to follow.
 *
 * @param query a few words that name the event, such as "haiti earthquake"
 * @param type its kind, or {@link EventType#GENERAL}
 */
public record Event(String query, EventType type) {
    /** Checks that the query holds a word. */
    public Event {
        Objects.requireNonNull(type, "type");
        if (query.codePoints().noneMatch(Character::isLetterOrDigit)) {
            throw new InputException("the query needs at least one word, but is \"" + query + "\"");
        }
    }
}
