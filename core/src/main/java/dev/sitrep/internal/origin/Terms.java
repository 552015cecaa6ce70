package dev.sitrep.internal.origin;

import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.text.StopWords;
import dev.sitrep.internal.text.WordSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The content words of a sentence, with one spelling for each number and for the commonest synonyms of disaster news. */
final class Terms {
    private static final Map<String, String> SYNONYMS = synonyms("""
            dead die death kill toll fatality perish
            injured injure injury wound hurt
            missing miss unaccounted
            homeless displace
            arrest detain
            earthquake quake temblor tremor
            explosion blast explode
            fire blaze wildfire
            open reopen
            close shut
            rise increase climb
            fall decrease decline
            storm hurricane typhoon cyclone
            """);

    /** Words of attribution and hedging, in which two reports of one fact are free to differ. */
    private static final Set<String> FRAMING = WordSet.of("""
            say tell report accord add announce official least people person mr mrs ms s
            """);

    private static final List<String> UNITS =
            List.of(("zero one two three four five six seven eight nine ten eleven twelve"
                            + " thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
                    .split(" "));
    private static final List<String> TENS =
            List.of("twenty thirty forty fifty sixty seventy eighty ninety".split(" "));
    private static final Map<String, Double> SCALES =
            Map.of("dozen", 12.0, "hundred", 1e2, "thousand", 1e3, "million", 1e6, "m", 1e6, "billion", 1e9, "bn", 1e9);
    private static final Pattern DIGITS = Pattern.compile("(\\d[\\d,]{0,20}(?:\\.\\d{1,9})?)(m|bn)?");

    private static final Set<String> VAGUE = WordSet.of("tens dozens scores hundreds thousands millions billions");

    private Terms() {}

    /** In order, with repeats. */
    static List<String> of(AnalyzedSentence sentence) {
        List<String> words = sentence.words();
        List<String> terms = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            double value = value(words.get(i));
            if (value >= 0) {
                for (; i + 1 < words.size(); i++) {
                    int unit = UNITS.indexOf(words.get(i + 1));
                    if (SCALES.containsKey(words.get(i + 1))) {
                        value *= SCALES.getOrDefault(words.get(i + 1), 1.0);
                    } else if (TENS.contains(words.get(i)) && unit > 0 && unit < 10) {
                        value += unit;
                    } else {
                        break;
                    }
                }
                terms.add("#" + (float) value);
            } else if (VAGUE.contains(words.get(i))) {
                String amount = words.get(i);
                if (i + 2 < words.size() && words.get(i + 1).equals("of") && VAGUE.contains(words.get(i + 2))) {
                    i += 2;
                    amount += " of " + words.get(i);
                }
                terms.add("#" + amount);
            } else if (!StopWords.contains(words.get(i))
                    && !FRAMING.contains(sentence.lemmas().get(i))) {
                terms.add(term(sentence.lemmas().get(i)));
            }
        }
        return terms;
    }

    static String term(String lemma) {
        return SYNONYMS.getOrDefault(lemma, lemma);
    }

    static boolean isNumber(String term) {
        return term.startsWith("#");
    }

    private static double value(String word) {
        if (Character.isDigit(word.charAt(0))) {
            Matcher digits = DIGITS.matcher(word);
            return digits.matches()
                    ? Double.parseDouble(digits.group(1).replace(",", ""))
                            * (digits.group(2) == null ? 1 : SCALES.getOrDefault(digits.group(2), 1.0))
                    : -1;
        }
        return TENS.contains(word) ? 20 + 10 * TENS.indexOf(word) : UNITS.indexOf(word);
    }

    private static Map<String, String> synonyms(String lines) {
        Map<String, String> heads = new HashMap<>();
        lines.lines()
                .map(line -> List.of(line.split(" ")))
                .forEach(group -> group.forEach(word -> heads.put(word, group.get(0))));
        return Map.copyOf(heads);
    }
}
