package dev.sitrep.internal.prose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sitrep.Document;
import dev.sitrep.internal.model.Models;
import dev.sitrep.internal.text.SentenceSplitter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MastheadTest {
    private static final String BODY = "\n\nThe river rose all night. Two bridges were lost. Schools stayed shut.";

    private static Masthead of(Document document) {
        return Masthead.of(document, SentenceSplitter.split(document), Models.shipped());
    }

    private static Masthead opening(String text) {
        return of(Document.ofText(text + BODY).build());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Aid promised for flood victims Pakistan's prime minister has promised tents.",
                "Boats are carrying people out of Sukkur A second levee has failed.",
                "Monday 2 August 2021 06.15 GMT Floods have cut the main road.",
                "Floods spread south By the Wire Staff Water has reached the coast.",
                "Town under water SUKKUR (Wire) - A second levee has failed."
            })
    void aLeadWithSomethingGluedToItIsPartOfTheMasthead(String text) {
        assertThat(opening(text)).isEqualTo(new Masthead(true, 0, 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Soldiers unload sandbags in Sukkur on Tuesday.",
                "Villagers scramble to board a truck leaving the town August 18.",
                "The governor addresses a news conference in Karachi, May 25, 2011."
            })
    void theLeadComesAfterACaption(String text) {
        assertThat(opening(text)).isEqualTo(new Masthead(true, 1, 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A strong earthquake struck southern Haiti on Tuesday, the US Geological Survey said.",
                "Troops loyal to Libyan leader Muammar Gaddafi shelled the port Sunday.",
                "Dozens of people remain missing in Sukkur on Tuesday.",
                "The death toll in Sindh stands at 58.",
                "Floods hit Sukkur on Tuesday.",
                "Floods reach the coast in Sindh",
                "IRMA MAKES LANDFALL IN THE FLORIDA KEYS"
            })
    void anArticleMayOpenWithItsLead(String text) {
        assertThat(opening(text)).isEqualTo(new Masthead(true, 0, 0));
    }

    @Test
    void theStoryStartsAtAnAgencysDateline() {
        assertThat(
                        opening(
                                "The levee was built in 1932. Officials fear more rain.\n\nSUKKUR (Wire) - A levee has failed."))
                .isEqualTo(new Masthead(true, 2, 2));
    }

    @Test
    void sentencesPickedFromAnArticleHaveNoMasthead() {
        Document picked = Document.ofSentences(List.of(
                        Map.entry(3, "Soldiers unload sandbags in Sukkur on Tuesday."),
                        Map.entry(20, "The river rose all night."),
                        Map.entry(31, "Two bridges were lost."),
                        Map.entry(47, "Schools stayed shut.")))
                .build();
        assertThat(of(picked)).isEqualTo(new Masthead(false, 0, 0));
    }
}
