package dev.sitrep.internal.track;

/**
 * What a tracker has done since it was made or restored.
 *
 * @param documents those that it was given
 * @param onTopic those among them that were about the event
 * @param unconverged batches whose clustering stopped at its iteration limit
 */
public record Counts(long documents, long onTopic, long unconverged) {
    static final Counts NONE = new Counts(0, 0, 0);

    Counts plus(long moreDocuments, long moreOnTopic, long moreUnconverged) {
        return new Counts(documents + moreDocuments, onTopic + moreOnTopic, unconverged + moreUnconverged);
    }
}
