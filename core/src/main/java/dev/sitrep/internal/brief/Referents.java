package dev.sitrep.internal.brief;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds what a sentence needs before it, so that no pronoun or bare surname is left without its referent. */
final class Referents {
    private final Sources sources;

    Referents(Sources sources) {
        this.sources = sources;
    }

    /** The sentence alone if it can stand so, or with the one before if that is enough, or else nothing. */
    Optional<Passage> passageEndingIn(Extract extract) {
        if (extract.shown().standsAlone()) {
            return Optional.of(Passage.of(extract));
        }
        return sources.before(extract)
                .filter(before -> before.shown().standsAlone())
                .map(before -> new Passage(List.of(before, extract), Set.of(), Set.of()));
    }
}
