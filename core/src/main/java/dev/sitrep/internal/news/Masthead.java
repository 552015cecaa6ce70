package dev.sitrep.internal.news;

import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.text.Lexicon;
import dev.sitrep.internal.text.Lexicon.Trait;
import dev.sitrep.internal.text.StopWords;
import dev.sitrep.internal.text.Token;
import dev.sitrep.internal.text.WordSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Recognises an article's first sentence when a scraper has run its headline, caption, byline or timestamp into it. The
 * signs would wrong too many ordinary sentences to be used further down, but a first sentence is glued often enough.
 */
final class Masthead {
    private static final Pattern FURNITURE = Pattern.compile(
            "\\d{4} \\d\\d?[.:]\\d\\d ?[A-Z]{3}|\\bBy (the )?\\p{Lu}|\\([A-Z]\\w+\\) ?--?|\\b[A-Z]\\w\\w\\.? \\d\\d? --|^(Picture|Photo|Join|Watch)\\b");

    private static final Set<String> DAYS = WordSet.of("monday tuesday wednesday thursday friday saturday sunday");

    private Masthead() {}

    static boolean isGluedTo(AnalyzedSentence sentence, Lexicon lexicon) {
        List<Token> tokens = sentence.tokens();
        boolean shouted = sentence.text().chars().noneMatch(Character::isLowerCase);
        return FURNITURE.matcher(sentence.text()).find()
                || (!shouted
                        && IntStream.range(2, tokens.size())
                                .anyMatch(i -> startsAfresh(tokens.get(i - 1), tokens.get(i), lexicon)));
    }

    /** A capital straight after a word that could end a headline: "...for victims US President...", "...of Homs A man...". */
    private static boolean startsAfresh(Token before, Token word, Lexicon lexicon) {
        if (!word.isCapitalised() || DAYS.contains(word.normal()) || before.end() == word.start()) {
            return false;
        }
        if (!before.isWord()) {
            return "\"”'’".contains(before.text());
        }
        boolean functionWord = StopWords.contains(word.normal())
                && !word.text().equals("May")
                && !word.text().equals("I");
        if (functionWord || before.isCapitalised()) {
            return functionWord;
        }
        String last = before.normal();
        boolean year = last.length() == 4 && Wording.isNumber(last);
        boolean noun = lexicon.is(last, Trait.NOUN) || lexicon.is(last, Trait.PLURAL);
        boolean leadsToName = StopWords.contains(last)
                || Stream.of(Trait.ADJECTIVE, Trait.MOSTLY_VERB, Trait.VERB_PAST, Trait.VERB_GERUND)
                        .anyMatch(trait -> lexicon.is(last, trait))
                || (lexicon.is(last, Trait.PERSON) && !lexicon.is(last, Trait.PLURAL));
        return year || (noun && !leadsToName);
    }
}
