package dev.sitrep.internal.origin;

import static dev.sitrep.internal.origin.Articles.OWN_REPORT;
import static dev.sitrep.internal.origin.Articles.START;
import static dev.sitrep.internal.origin.Articles.WIRE;
import static dev.sitrep.internal.origin.Articles.analyze;
import static dev.sitrep.internal.origin.Articles.article;
import static dev.sitrep.internal.origin.Articles.joined;
import static dev.sitrep.internal.origin.Articles.lead;
import static dev.sitrep.internal.origin.Articles.support;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sitrep.Document;
import dev.sitrep.Sentence;
import dev.sitrep.Update;
import dev.sitrep.internal.analysis.AnalyzedDocument;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorroborationTest {
    private static final Document HERALD = article("a", 0, "Herald", WIRE);
    private static final Document POST = article("b", 1, "Post", OWN_REPORT);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            At least 12 people were killed in the blast.   | The explosion left at least 12 dead.
            The explosion left at least 12 dead.           | At least 12 people were killed in the blast.
            Twenty-five people died in the fire.           | The blaze killed 25 people, police said.
            The quake left 1.5 million people homeless.    | Some 1,500,000 were made homeless by the earthquake.
            The airport has not reopened.                  | The airport hasn't yet reopened, officials said.
            Floods killed 30 people in Pakistan.           | Floods killed 30 people in Karachi.
            The blast killed 12 people.                    | The blast killed 12 people and wounded 30.
            The 7.0-magnitude quake killed 300 people.     | The earthquake killed 300 people.
            """)
    void aParaphraseIsASecondOrigin(String update, String other) {
        assertThat(pair(update, other).origins()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            At least 12 people were killed in the blast.   | At least 40 people were killed in the blast.
            At least 12 people were killed in the blast.   | At least 12 people were injured in the blast.
            At least 12 people were killed in the blast.   | Several people were killed in the blast.
            The blast killed 12 people and wounded 30.     | The blast killed 30 people and wounded 12.
            Hundreds of people were killed by the flood.   | Thousands of people were killed by the flood.
            The government sent 500 soldiers to the city.  | The government sent 900 soldiers to the city.
            The airport has not reopened.                  | The airport has reopened.
            The airport has reopened.                      | The airport has not reopened.
            The airport has reopened.                      | The airport has closed.
            Floods killed 30 people in Lahore, Pakistan.   | Floods killed 30 people in Karachi, Pakistan.
            Floods killed 30 people in Lahore.             | Floods killed 30 people. The water still covers Karachi.
            At least 12 people were killed in the blast.   | At least 12 people were killed in the flood.
            """)
    void anotherFigureNegationOrPlaceIsNoSupport(String update, String other) {
        assertThat(pair(update, other).sayings()).hasSize(1);
    }

    @Test
    void theFirstToSayItNeedNotBeTheUpdatesSource() {
        Support support = support(POST, HERALD);
        assertThat(support.first().orElseThrow().document()).isEqualTo(HERALD);
        assertThat(support.first().orElseThrow().sentence().text()).isEqualTo(WIRE.get(0));
    }

    @Test
    void aStoredUpdateIsFoundByItsSpan() {
        Sentence shown = lead(HERALD).sentence();
        Sentence stored =
                new Sentence(0, shown.start(), shown.end(), shown.text().replace(",", " ,"));
        Update update = new Update(START, HERALD.id(), stored, 1, START, null, null);
        assertThat(Corroboration.of(analyze(List.of(HERALD, POST)))
                        .support(update)
                        .origins())
                .isEqualTo(2);
    }

    @Test
    void laterDocumentsNeverCount() {
        List<AnalyzedDocument> both = analyze(List.of(HERALD, POST));
        assertThat(Corroboration.asOf(both, START).support(lead(HERALD)).origins())
                .isEqualTo(1);
        assertThat(Corroboration.asOf(both, START).support(lead(POST)).first()).isEmpty();
        assertThat(Corroboration.asOf(both, START.plusSeconds(3600))
                        .support(lead(HERALD))
                        .origins())
                .isEqualTo(2);
    }

    @Test
    void aSentenceLiftedIntoAnotherArticleAddsNoOrigin() {
        Document lifted = article("b", 1, "Post", joined(WIRE.subList(0, 1), OWN_REPORT.subList(1, 3)));
        assertThat(support(HERALD, lifted).sayings())
                .extracting(Saying::independent)
                .containsExactly(true, false);
    }

    @Property(tries = 60, seed = "5")
    void copiesAddNoOriginInAnyOrder(@ForAll long seed) {
        Random random = new Random(seed);
        List<Document> documents = new ArrayList<>(List.of(HERALD, POST));
        for (int left = 1 + random.nextInt(50); left > 0; left--) {
            List<String> story = random.nextBoolean() ? WIRE : OWN_REPORT;
            List<String> copy = new ArrayList<>(story.subList(0, 1 + random.nextInt(story.size())));
            if (random.nextBoolean()) {
                copy.add("Our readers have given " + random.nextInt(900) + " blankets.");
            }
            Collections.shuffle(copy, random);
            documents.add(article("c" + left, 2 + random.nextInt(4), "outlet " + random.nextInt(20), copy));
        }
        List<Saying> inOrder =
                Corroboration.of(analyze(documents)).support(lead(HERALD)).sayings();
        Collections.shuffle(documents, random);
        Support shuffled = Corroboration.of(analyze(documents)).support(lead(HERALD));

        assertThat(shuffled.origins()).isEqualTo(2);
        assertThat(shuffled.sayings())
                .hasSameSizeAs(documents)
                .extracting(Saying::document)
                .isEqualTo(inOrder.stream().map(Saying::document).toList());
    }

    private static Support pair(String update, String other) {
        return support(article("a", 0, "Herald", List.of(update)), article("b", 1, "Post", List.of(other)));
    }
}
