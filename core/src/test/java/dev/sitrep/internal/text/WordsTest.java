package dev.sitrep.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sitrep.internal.model.Models;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordsTest {
    private final Lemmatizer lemmatizer = Lemmatizer.of(Models.shipped());

    @Test
    void keepsNumbersInitialsAndContractionsWhole() {
        assertThat(Tokenizer.tokenize("The U.N.’s O'Brien didn't say 222,570 at 4:53.").stream()
                        .map(Token::text))
                .containsExactly("The", "U.N.", "’s", "O'Brien", "didn't", "say", "222,570", "at", "4:53", ".");
    }

    @Test
    void wordsMeetHoweverTheyWereTyped() {
        assertThat(Tokenizer.words("U.N. won’t leave Haiti's quake-hit city"))
                .isEqualTo(Tokenizer.words("un won't leave HAITI quake hit city"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "flood floods flooded flooding",
                "die dies died dying",
                "strike strikes struck striking",
                "wound wounds wounded",
                "crisis crises",
                "child children",
                "riot riots rioting",
                "bomb bombs bombing bombings",
                "shoot shooting shootings shot",
                "crash crashes crashed",
                "injury injuries",
                "virus viruses",
                "tornado tornadoes",
                "haitian haitians",
                "fire fires",
                "protest protests protested",
                "building buildings",
                "hope hoped hoping",
                "zzyquake zzyquakes",
                "hostage hostages",
                "tsunami tsunamis",
                "evacuate evacuated",
                "bus buses",
                "gas gases",
                "clash clashes"
            })
    void inflectionsMeet(String forms) {
        assertThat(Arrays.stream(forms.split(" ")).map(lemmatizer::lemma).distinct())
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"news", "paris", "texas", "wound", "ground", "us", "number", "crisis", "need", "seed", "bed"})
    void leavesWordsThatOnlyLookInflected(String word) {
        assertThat(lemmatizer.lemma(word)).isEqualTo(word);
    }
}
