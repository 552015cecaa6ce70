package dev.sitrep;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The kind of disaster. It picks the language model and the related words that help to judge a sentence. */
public enum EventType {
    STORM("hurricane", "typhoon", "cyclone", "tornado", "blizzard", "tropical storm", "winter storm"),
    EARTHQUAKE("quake", "tremor", "tsunami"),
    IMPACT("impact event", "meteor", "meteorite", "meteor impact", "asteroid"),
    ACCIDENT("crash", "collapse", "derailment", "shipwreck", "spill"),
    RIOT("unrest", "rioting"),
    PROTEST("demonstration", "uprising"),
    HOSTAGE("hostage crisis", "kidnapping", "siege"),
    SHOOTING("mass shooting"),
    BOMBING("bomb", "explosion", "blast"),
    FLOOD("flooding", "flash flood"),
    WILDFIRE("bushfire", "forest fire", "wild fire"),
    EPIDEMIC("pandemic", "outbreak"),
    CONFLICT("war", "battle", "civil war"),
    /** Any disaster: serves when the type is not known. */
    GENERAL("disaster");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
    private final List<String> aliases;

    EventType(String... aliases) {
        this.aliases = List.of(aliases);
    }

    /** Finds a type by its name or an alias such as "hurricane", in any letter case, singular or plural. */
    public static Optional<EventType> named(String name) {
        String wanted = name.strip().toLowerCase(Locale.ROOT).replaceAll("[\\s_-]+", " ");
        for (String form : List.of(wanted, wanted.replaceFirst("s$", ""), wanted.replaceFirst("es$", ""))) {
            for (EventType type : values()) {
                if (type.toString().equals(form) || type.aliases.contains(form)) {
                    return Optional.of(type);
                }
            }
        }
        return Optional.empty();
    }

    /** The name in lower case, as the command line takes it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
