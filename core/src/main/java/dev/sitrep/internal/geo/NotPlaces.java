package dev.sitrep.internal.geo;

import dev.sitrep.internal.text.WordSet;
import java.util.List;
import java.util.Set;

/** Names that some town or district bears, but that in the news mean a continent, a sea, a direction or a date. */
public final class NotPlaces {
    private static final Set<String> WORDS = WordSet.of("""
            africa america americas leeward windward asia europe oceania arctic antarctic atlantic pacific caribbean mediterranean gulf ocean sea bay
            north south east west northeast northwest southeast southwest northern southern eastern western central
            middle midwest mideast coast earth moon mars sun city capital downtown island islands republic union
            january february march april may june july august september october november december
            monday tuesday wednesday thursday friday saturday sunday
            """);
    private static final Set<String> COUNTRIES = Set.of("south africa", "america");
    private static final Set<String> STORMS = WordSet.of("hurricane storm superstorm typhoon cyclone depression");

    private NotPlaces() {}

    public static boolean contains(List<String> words) {
        return WORDS.containsAll(words) && !COUNTRIES.contains(String.join(" ", words));
    }

    /** Whether the name after this word is a storm's. */
    static boolean namesStorm(String word) {
        return STORMS.contains(word);
    }
}
