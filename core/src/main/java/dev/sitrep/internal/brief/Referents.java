package dev.sitrep.internal.brief;

import dev.sitrep.internal.analysis.AnalyzedDocument;
import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.names.Name;
import dev.sitrep.internal.text.StopWords;
import dev.sitrep.internal.text.Token;
import dev.sitrep.internal.text.WordSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds what a sentence needs before it, so that no pronoun or bare surname is left without its referent. */
final class Referents {
    private static final Set<String> HONORIFICS = WordSet.of("mr mrs ms miss dr");
    private static final Set<String> PARTICLES = WordSet.of("al el bin van von de da di del");

    private final Sources sources;
    private final Map<Integer, Map<String, Mention>> fullMentions = new HashMap<>();

    private record Mention(AnalyzedSentence sentence, int token) {
        boolean isPerson() {
            return sentence.names().stream()
                    .anyMatch(name -> name.kind() == Name.Kind.PERSON
                            && name.firstToken() < token
                            && name.endToken() == token + 1);
        }
    }

    Referents(Sources sources) {
        this.sources = sources;
    }

    /** The sentence alone if it can stand so, or with the one before if that one can, or else nothing. */
    Optional<Passage> passageEndingIn(Extract extract) {
        if (extract.shown().standsAlone()) {
            return Optional.of(passage(List.of(extract)));
        }
        return sources.before(extract)
                .filter(before -> before.shown().standsAlone())
                .map(before -> passage(List.of(before, extract)));
    }

    private Passage passage(List<Extract> extracts) {
        Set<String> needs = new HashSet<>();
        Set<String> introduces = new HashSet<>();
        for (Extract extract : extracts) {
            List<Token> tokens = extract.shown().tokens();
            for (int i = 0; i < tokens.size(); i++) {
                String word = tokens.get(i).text();
                if (!endsName(tokens, i)) {
                    continue;
                }
                if (followsGivenName(tokens, i)) {
                    introduces.add(word);
                } else if (!introduces.contains(word) && (followsHonorific(tokens, i) || isSurname(word, extract))) {
                    needs.add(word);
                }
            }
        }
        return new Passage(extracts, needs, introduces);
    }

    /** Whether the sentence's document has the word at the end of a person's longer name. */
    private boolean isSurname(String word, Extract extract) {
        Mention full = fullMentions
                .computeIfAbsent(extract.source(), source -> fullMentions(extract.document()))
                .get(word);
        return full != null && full.isPerson();
    }

    private static Map<String, Mention> fullMentions(AnalyzedDocument document) {
        Map<String, Mention> mentions = new HashMap<>();
        for (AnalyzedSentence sentence : document.sentences()) {
            List<Token> tokens = sentence.tokens();
            for (int i = 0; i < tokens.size(); i++) {
                if (endsName(tokens, i) && followsGivenName(tokens, i) && sentence.isProse()) {
                    mentions.putIfAbsent(tokens.get(i).text(), new Mention(sentence, i));
                }
            }
        }
        return mentions;
    }

    private static boolean endsName(List<Token> tokens, int at) {
        return isNamePart(tokens.get(at)) && (at + 1 == tokens.size() || !isNamePart(tokens.get(at + 1)));
    }

    /** "Tony Blair", "Ban Ki-moon", "Bashar al-Assad", "John F. Kennedy" and "President Obama", but not "Mr. Blair". */
    private static boolean followsGivenName(List<Token> tokens, int at) {
        int before = at - 1;
        while (before >= 0 && (PARTICLES.contains(tokens.get(before).normal()) || isJoiner(tokens, before))) {
            before--;
        }
        return before >= 0
                && isNamePart(tokens.get(before))
                && !HONORIFICS.contains(tokens.get(before).normal());
    }

    private static boolean followsHonorific(List<Token> tokens, int at) {
        int before = at > 0 && tokens.get(at - 1).text().equals(".") ? at - 2 : at - 1;
        return before >= 0
                && tokens.get(before).isCapitalised()
                && HONORIFICS.contains(tokens.get(before).normal())
                && tokens.get(at).text().length() > 1;
    }

    private static boolean isJoiner(List<Token> tokens, int at) {
        Token token = tokens.get(at);
        return (token.text().equals(".") || token.text().equals("-"))
                && at > 0
                && tokens.get(at - 1).end() == token.start();
    }

    private static boolean isNamePart(Token token) {
        return token.isCapitalised() && (token.text().length() == 1 || !StopWords.contains(token.normal()));
    }
}
