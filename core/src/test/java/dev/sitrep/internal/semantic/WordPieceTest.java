package dev.sitrep.internal.semantic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class WordPieceTest {
    private static final List<String> PIECES =
            List.of("[UNK]", "[CLS]", "[SEP]", "after", "##shock", "##s", "##sh", "cafe", ",", "-", "$", "6", "日", "本");

    private static String cut(String text, int limit) {
        return Arrays.stream(new WordPiece(PIECES).tokenize(text, limit))
                .mapToObj(id -> PIECES.get((int) id))
                .collect(Collectors.joining(" "));
    }

    @Test
    void takesTheLongestPieceFirst() {
        assertThat(cut("Aftershocks", 20)).isEqualTo("[CLS] after ##shock ##s [SEP]");
    }

    @Test
    void dropsCaseAccentsAndInvisibleCharacters() {
        assertThat(cut("CAFÉ\u00A0af\u200Bter\0", 20)).isEqualTo("[CLS] cafe after [SEP]");
    }

    @Test
    void setsPunctuationAndChineseCharactersApart() {
        assertThat(cut("$6,after-日本", 20)).isEqualTo("[CLS] $ 6 , after - 日 本 [SEP]");
    }

    @Test
    void aWordThatCannotBeFinishedIsUnknownAsAWhole() {
        assertThat(cut("afterx after" + "s".repeat(100), 20)).isEqualTo("[CLS] [UNK] [UNK] [SEP]");
    }

    @Test
    void truncatesButStillClosesTheSentence() {
        assertThat(cut("aftershocks after", 4)).isEqualTo("[CLS] after ##shock [SEP]");
    }

    @Test
    void givesTheIdsOfBertsVocabulary() {
        assertThat(MiniLm.wordPiece().tokenize("Hello, \"world\" \\", 20))
                .containsExactly(101, 7592, 1010, 1000, 2088, 1000, 1032, 102);
    }
}
