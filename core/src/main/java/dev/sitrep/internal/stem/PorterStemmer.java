package dev.sitrep.internal.stem;

/**
 * Porter's suffix stripping ("An algorithm for suffix stripping", 1980), in the variant of ROUGE-1.5.5: it has Porter's
 * later rules for -bli and -logi, and step 4 goes on to try -ment, and then -ent or -ion, on what its other rules left.
 */
public final class PorterStemmer {
    private static final String[] STEP_2 = rules("ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al"
            + " entli>ent eli>e ousli>ous ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous"
            + " aliti>al iviti>ive biliti>ble logi>log");
    private static final String[] STEP_3 = rules("icate>ic ative> alize>al iciti>ic ical>ic ful> ness>");
    private static final String[] STEP_4 =
            rules("al> ance> ence> er> ic> able> ible> ant> ement> ou> ism> ate> iti> ous> ive> ize>");
    private static final String[] MENT = rules("ment>");
    private static final String[] ENT = rules("ent>");

    private PorterStemmer() {}

    /** The stem of a word in lower case. */
    public static String stem(String word) {
        if (word.length() < 3) {
            return word;
        }
        String stem = withoutEdOrIng(singular(word));
        if (stem.endsWith("y") && shape(drop(stem, 1)).contains("v")) {
            stem = drop(stem, 1) + "i";
        }
        stem = rewrite(rewrite(stem, STEP_2, 1), STEP_3, 1);
        stem = rewrite(rewrite(stem, STEP_4, 2), MENT, 2);
        if (stem.endsWith("sion") || stem.endsWith("tion")) {
            stem = measure(drop(stem, 3)) > 1 ? drop(stem, 3) : stem;
        } else {
            stem = rewrite(stem, ENT, 2);
        }
        return withTidyEnding(stem);
    }

    private static String singular(String word) {
        if (word.endsWith("sses") || word.endsWith("ies")) {
            return drop(word, 2);
        }
        return word.endsWith("s") && !word.endsWith("ss") ? drop(word, 1) : word;
    }

    private static String withoutEdOrIng(String word) {
        if (word.endsWith("eed")) {
            return measure(drop(word, 3)) > 0 ? drop(word, 1) : word;
        }
        if (!word.endsWith("ed") && !word.endsWith("ing")) {
            return word;
        }
        String stem = drop(word, word.endsWith("ed") ? 2 : 3);
        if (!shape(stem).contains("v")) {
            return word;
        }
        if (stem.endsWith("at") || stem.endsWith("bl") || stem.endsWith("iz")) {
            return stem + "e";
        }
        char last = stem.charAt(stem.length() - 1);
        if (drop(stem, 1).endsWith(String.valueOf(last)) && "aeiouylsz".indexOf(last) < 0) {
            return drop(stem, 1);
        }
        return isOneShortSyllable(stem) ? stem + "e" : stem;
    }

    private static String withTidyEnding(String word) {
        String stem = word;
        if (stem.endsWith("e")) {
            String bare = drop(stem, 1);
            if (measure(bare) > 0 && !isOneShortSyllable(bare)) {
                stem = bare;
            }
        }
        return stem.endsWith("ll") && measure(stem) > 1 ? drop(stem, 1) : stem;
    }

    /** Applies the first rule whose suffix fits, if what stands before it is long enough. */
    private static String rewrite(String word, String[] rules, int leastMeasure) {
        for (int i = 0; i < rules.length; i += 2) {
            if (word.endsWith(rules[i])) {
                String stem = drop(word, rules[i].length());
                return measure(stem) >= leastMeasure ? stem + rules[i + 1] : word;
            }
        }
        return word;
    }

    private static boolean isOneShortSyllable(String stem) {
        String shape = shape(stem);
        return shape.endsWith("cvc")
                && shape.indexOf('v') == shape.length() - 2
                && "wxy".indexOf(stem.charAt(stem.length() - 1)) < 0;
    }

    /** Porter's m: how often a consonant follows a vowel. */
    private static int measure(String stem) {
        String shape = shape(stem);
        int measure = 0;
        for (int at = shape.indexOf("vc"); at >= 0; at = shape.indexOf("vc", at + 2)) {
            measure++;
        }
        return measure;
    }

    /** Each letter as v or c. A y is a vowel after a consonant. */
    private static String shape(String stem) {
        char[] shape = new char[stem.length()];
        for (int i = 0; i < shape.length; i++) {
            char letter = stem.charAt(i);
            boolean vowel = "aeiou".indexOf(letter) >= 0 || (letter == 'y' && i > 0 && shape[i - 1] == 'c');
            shape[i] = vowel ? 'v' : 'c';
        }
        return new String(shape);
    }

    private static String drop(String word, int letters) {
        return word.substring(0, word.length() - letters);
    }

    /** Suffixes at even places, each followed by its replacement. */
    private static String[] rules(String rules) {
        return rules.split("[ >]", -1);
    }
}
