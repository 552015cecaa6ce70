package dev.sitrep.internal.lab.text;

import dev.sitrep.internal.text.Lexicon;
import dev.sitrep.internal.text.Token;
import dev.sitrep.internal.text.Tokenizer;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** How often each word of a corpus occurs, and in which letter case where it does not open a sentence. */
final class CaseCounts {
    private static final class Count {
        int all;
        int inside;
        int capitalised;
        int allCapitals;
    }

    private final Map<String, Count> counts = new HashMap<>();

    void add(String text) {
        boolean inside = false;
        for (Token token : Tokenizer.tokenize(text)) {
            if (Character.isLetter(token.text().charAt(0))) {
                Count count = counts.computeIfAbsent(token.normal(), word -> new Count());
                count.all++;
                if (inside) {
                    count.inside++;
                    count.capitalised += token.isCapitalised() ? 1 : 0;
                    count.allCapitals += token.text().chars().noneMatch(Character::isLowerCase) ? 1 : 0;
                }
            }
            inside = token.isWord() || token.text().equals(",");
        }
    }

    Set<String> words() {
        return counts.keySet();
    }

    int count(String word) {
        Count count = counts.get(word);
        return count == null ? 0 : count.all;
    }

    /** The bits of the word's traits of letter case. */
    int traits(String word) {
        Count count = counts.get(word);
        if (count == null || count.inside < 3) {
            return 0;
        }
        return (count.capitalised < 0.4 * count.inside ? Lexicon.Trait.USUALLY_LOWER_CASE.bit() : 0)
                | (count.capitalised > 0.9 * count.inside ? Lexicon.Trait.USUALLY_CAPITALISED.bit() : 0)
                | (count.allCapitals > 0.6 * count.inside ? Lexicon.Trait.ACRONYM.bit() : 0);
    }
}
