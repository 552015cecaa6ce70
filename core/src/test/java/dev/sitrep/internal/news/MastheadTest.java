package dev.sitrep.internal.news;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.model.Models;
import dev.sitrep.internal.text.Lexicon;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MastheadTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "true | Aid promised for flood victims Pakistan's prime minister has promised tents.",
                "true | Boats are carrying people out of Sukkur A second levee has failed.",
                "true | Monday 2 August 2021 06.15 GMT Floods have cut the main road.",
                "true | Floods spread south By the Wire Staff Water has reached the coast.",
                "false | A strong earthquake struck southern Haiti on Tuesday, the US Geological Survey said.",
                "false | Troops loyal to Libyan leader Muammar Gaddafi shelled the port Sunday.",
                "false | IRMA MAKES LANDFALL IN THE FLORIDA KEYS"
            })
    void knowsAFirstSentenceWithSomethingGluedToIt(boolean glued, String text) {
        AnalyzedSentence sentence = new Analyzer(Models.shipped()).sentence(text);

        assertThat(Masthead.isGluedTo(sentence, Lexicon.of(Models.shipped()))).isEqualTo(glued);
    }
}
