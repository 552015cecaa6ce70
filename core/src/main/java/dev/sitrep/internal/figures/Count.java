package dev.sitrep.internal.figures;

import dev.sitrep.Figure.Kind;
import dev.sitrep.Figure.Qualifier;
import org.jspecify.annotations.Nullable;

/**
 * A count of people in one sentence, read without its document.
 *
 * @param vague whether it is only a magnitude, such as "dozens"; the value is then the least that it can mean
 * @param group who was counted, as written, where that is narrower than people in general
 * @param partial whether its wording makes it a part of a whole: one group, "five more", bodies recovered
 * @param toll whether it is called a toll or a total
 * @param firstToken where the number, with its qualifier, starts among the sentence's tokens
 * @param endToken the token after the last group counted
 */
public record Count(
        Kind kind,
        long value,
        Qualifier qualifier,
        boolean vague,
        @Nullable String group,
        boolean partial,
        boolean toll,
        int firstToken,
        int endToken) {

    /** This and a separate group after it, as one count. */
    Count plus(Count other) {
        Qualifier both = qualifier == Qualifier.EXACT || qualifier == other.qualifier
                ? other.qualifier
                : other.qualifier == Qualifier.EXACT ? qualifier : Qualifier.ABOUT;
        if (vague != other.vague) {
            Count known = vague ? other : this;
            return new Count(
                    kind, known.value, Qualifier.AT_LEAST, false, known.group, true, toll, firstToken, other.endToken);
        }
        String groups = group == null || other.group == null ? null : group + " and " + other.group;
        return new Count(
                kind,
                value + other.value,
                both,
                vague,
                groups,
                partial && other.partial,
                toll,
                firstToken,
                other.endToken);
    }
}
