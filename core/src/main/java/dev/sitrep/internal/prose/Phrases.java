package dev.sitrep.internal.prose;

import dev.sitrep.internal.text.Token;
import dev.sitrep.internal.text.Tokenizer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A list of phrases, indexed by first word so that looking for all of them costs one pass over a sentence. */
final class Phrases {
    private final Map<String, List<List<String>>> byFirstToken;

    /** The phrases are separated by semicolons. Their punctuation counts. */
    Phrases(String phrases) {
        byFirstToken = Arrays.stream(phrases.split(";"))
                .map(phrase ->
                        Tokenizer.tokenize(phrase).stream().map(Token::normal).toList())
                .collect(Collectors.groupingBy(phrase -> phrase.get(0)));
    }

    boolean startsAt(Words words, int at) {
        for (List<String> phrase : byFirstToken.getOrDefault(words.at(at), List.of())) {
            int matched = 1;
            while (matched < phrase.size() && phrase.get(matched).equals(words.at(at + matched))) {
                matched++;
            }
            if (matched == phrase.size()) {
                return true;
            }
        }
        return false;
    }

    boolean occurIn(Words words) {
        return words.any(at -> startsAt(words, at));
    }
}
