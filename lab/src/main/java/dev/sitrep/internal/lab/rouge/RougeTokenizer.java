package dev.sitrep.internal.lab.rouge;

import dev.sitrep.internal.model.Lazy;
import dev.sitrep.internal.stem.PorterStemmer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts text into ROUGE's tokens: runs of letters and digits, in lower case. */
final class RougeTokenizer {
    private static final Pattern ASCII_TOKEN = Pattern.compile("[A-Za-z0-9]+");
    private static final Pattern UNICODE_TOKEN =
            Pattern.compile("\\p{IsIdeographic}|[\\p{L}\\p{M}\\p{N}&&\\P{IsIdeographic}]+");
    private static final int LONGEST_UNSTEMMED = 3;
    private static final Lazy<Map<String, String>> IRREGULAR = new Lazy<>(RougeTokenizer::readExceptionLists);

    private RougeTokenizer() {}

    static List<String> tokens(String word, RougeOptions options) {
        Matcher matcher = options.unicode()
                ? UNICODE_TOKEN.matcher(java.text.Normalizer.normalize(word, java.text.Normalizer.Form.NFC))
                : ASCII_TOKEN.matcher(word);
        return matcher.results()
                .map(match -> match.group().toLowerCase(Locale.ROOT))
                .map(token -> options.stem() ? stem(token) : token)
                .toList();
    }

    private static String stem(String token) {
        if (token.length() <= LONGEST_UNSTEMMED) {
            return token;
        }
        String base = IRREGULAR.get().get(token);
        return base != null ? base : PorterStemmer.stem(token);
    }

    /** WordNet 2.0's irregular forms. A later list overrides an earlier one. */
    private static Map<String, String> readExceptionLists() {
        Map<String, String> bases = new HashMap<>();
        for (String list : List.of("adj.exc", "adv.exc", "noun.exc", "verb.exc")) {
            try (InputStream in = Objects.requireNonNull(RougeTokenizer.class.getResourceAsStream(list), list)) {
                new String(in.readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .map(line -> line.split(" ", -1))
                        .forEach(forms -> bases.put(forms[0], forms[1]));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return bases;
    }
}
