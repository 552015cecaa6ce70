package dev.sitrep.internal.brief;

import java.util.List;

/**
 * What a method chose, the most important passage first.
 *
 * @param onTopic false if the method found that the documents are not about the question
 * @param unanswered the parts of the question on which it found nothing
 */
record Selection(List<Passage> passages, boolean onTopic, List<String> unanswered) {
    /** For a method that does not judge whether there is an answer. */
    static Selection of(List<Extract> extracts) {
        return new Selection(extracts.stream().map(Passage::of).toList(), true, List.of());
    }
}
