package dev.sitrep.internal.figures;

import dev.sitrep.internal.text.WordSet;
import java.util.List;
import java.util.Set;

/** Recognises the parts of a date. */
final class Calendar {
    static final Set<String> WEEKDAYS = WordSet.of("monday tuesday wednesday thursday friday saturday sunday");
    private static final List<String> MONTHS = List.of(
            "january february march april may june july august september october november december".split(" ", -1));

    private Calendar() {}

    /** The month that a token names, from 1, or else 0. */
    static int month(Line line, int i) {
        String word = line.at(i);
        if (line.isCapitalised(i) && word.length() >= 3) {
            for (int month = 0; month < MONTHS.size(); month++) {
                String name = MONTHS.get(month);
                if (name.equals(word) || (name.startsWith(word) && (word.length() == 3 || word.equals("sept")))) {
                    return month + 1;
                }
            }
        }
        return 0;
    }

    /** Whether a month, perhaps cut short with a stop, comes just before a token. */
    static boolean monthBefore(Line line, int i) {
        return month(line, line.is(i - 1, ".") && line.at(i - 2).length() <= 4 ? i - 2 : i - 1) > 0;
    }

    /** The year that a token could be, or else 0. */
    static int year(Line line, int i) {
        String word = line.at(i);
        boolean digits = word.length() == 4 && word.chars().allMatch(c -> c >= '0' && c <= '9');
        int year = digits ? Integer.parseInt(word) : 0;
        return year >= 1500 && year < 2100 ? year : 0;
    }
}
