package dev.sitrep.internal.track;

import java.util.Locale;

/** How much the default method says. */
public enum Volume {
    LOW,
    NORMAL,
    HIGH;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
