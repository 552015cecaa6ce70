package dev.sitrep.internal.figures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sitrep.Document;
import dev.sitrep.Figure;
import dev.sitrep.Figure.Kind;
import dev.sitrep.Sentence;
import dev.sitrep.Update;
import dev.sitrep.internal.analysis.AnalyzedDocument;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.figures.History.Standing;
import dev.sitrep.internal.model.Models;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiguresTest {
    private static final Analyzer ANALYZER = new Analyzer(Models.shipped());
    private static final Instant START = Instant.parse("2012-11-07T00:00:00Z");

    private static Instant hour(int hour) {
        return START.plus(Duration.ofHours(hour));
    }

    /** A document an hour. */
    private static Figures of(String query, String... texts) {
        List<AnalyzedDocument> documents = IntStream.range(0, texts.length)
                .mapToObj(i -> ANALYZER.analyze(
                        Document.ofText(texts[i]).id("d" + i).time(hour(i)).build()))
                .toList();
        return Figures.of(query, documents, Models.shipped());
    }

    private static Figures quake(String... texts) {
        return of("guatemala earthquake", texts);
    }

    private static History dead(Figures figures) {
        return figures.histories().get(0);
    }

    private static Update update(int document) {
        return new Update(hour(document + 1), "d" + document, new Sentence(0, 0, 0, ""), 1, hour(document), null, null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            It is the worst since a 1976 quake killed 23,000. |
            In 1976, an earthquake in Guatemala killed 23,000. |
            A quake killed 23,000 people in 1976. |
            Last year, a landslide killed 30 people. |
            The July 18 bombing killed five tourists. |
            The town was last hit in 1976. That quake killed 23,000 people. |
            The quake, the worst since 1976, killed 48 people. | 48
            The quake killed 48 people, the most since 1976. | 48
            Wednesday's quake killed 48 people, and one in 1976 killed 23,000. | 48
            The quake of November 2012 killed 48 people. | 48
            """)
    void leavesOutTheTollsOfEarlierDisasters(String text, @Nullable Long value) {
        assertThat(quake(text).entries())
                .extracting(entry -> entry.figure().value())
                .isEqualTo(Stream.ofNullable(value).toList());
    }

    @Test
    void leavesOutAnotherStorm() {
        Figures figures =
                of("hurricane isaac", "Hurricane Katrina killed 1,800 people.", "Isaac has killed seven people.");
        assertThat(figures.entries())
                .extracting(entry -> entry.figure().value())
                .containsExactly(7L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Twelve people died, police said on Monday. | police
            The Red Cross said that 12 people had died. | The Red Cross
            Twelve people died, according to the health ministry. | the health ministry
            Twelve people died, said Ana Ruiz, the mayor. | Ana Ruiz
            Ana Ruiz, the mayor, said 12 people had died. | Ana Ruiz
            Officials put the death toll at 12. | Officials
            Twelve people were reported killed. |
            """)
    void knowsWhoSaidIt(String text, @Nullable String speaker) {
        assertThat(dead(quake(text)).best().attribution()).isEqualTo(speaker);
    }

    @Test
    void aLateCopyOfAnOldTollDoesNotBringItBack() {
        History history = dead(quake("The quake killed 12.", "The toll rose to 40.", "The quake killed 12."));
        assertThat(history.best().value()).isEqualTo(40);
        assertThat(history.entries())
                .extracting(History.Entry::standing)
                .containsExactly(Standing.BEST, Standing.BEST, Standing.OUTDATED);
        assertThat(history.disagreements()).isEmpty();
    }

    @Test
    void neitherATownNorAGroupReplacesTheTotalOrAddsToIt() {
        History history = dead(quake(
                "The quake killed 48 people.",
                "In San Marcos, 29 people died.",
                "Three soldiers were killed.",
                "Five more bodies were found."));
        assertThat(history.best().value()).isEqualTo(48);
        assertThat(history.totals()).hasSize(1);
        assertThat(history.entries().get(1).figure().place()).contains("San Marcos");
    }

    @Test
    void anotherCountrysTollIsUnrelated() {
        assertThat(dead(quake("The quake killed 48 people.", "Floods killed 300 people in Pakistan."))
                        .best()
                        .value())
                .isEqualTo(48);
    }

    @Test
    void aDownwardRevisionHoldsAgainstLateCopies() {
        History history =
                dead(quake("The quake killed 52.", "Officials lowered the toll to 42.", "The quake killed 52."));
        assertThat(history.best().value()).isEqualTo(42);
        assertThat(history.entries().get(1).standing()).isEqualTo(Standing.REVISED_DOWN);
    }

    @Test
    void showsSourcesThatDisagreeWhicheverSpeaksFirst() {
        String low = "Police said 30 people had died.";
        String high = "The Red Cross said 55 people had died.";
        for (Figures figures : List.of(quake(low, high), quake(high, low))) {
            assertThat(dead(figures).best().value()).isEqualTo(55);
            assertThat(dead(figures).rivals()).extracting(Figure::attribution).containsExactly("Police");
        }
    }

    @Test
    void oneStrayFigureDoesNotMoveATollThatManyGive() {
        Stream<String> reports =
                IntStream.range(0, 30).mapToObj(i -> "The quake killed 48 people and wrecked " + (100 + i) + " homes.");
        Figures figures = quake(Stream.concat(reports, Stream.of("Officials said 60 people died."))
                .toArray(String[]::new));
        assertThat(dead(figures).best().value()).isEqualTo(48);
    }

    @Test
    void aFearDoesNotReplaceACount() {
        assertThat(dead(quake("The quake killed 48.", "The toll could reach 200."))
                        .best()
                        .value())
                .isEqualTo(48);
    }

    @Test
    void theMissingFallAsPeopleAreFound() {
        assertThat(quake("Forty people are missing.", "Twelve people are still missing.")
                        .best(Kind.MISSING))
                .extracting(Figure::value)
                .isEqualTo(12L);
    }

    @Test
    void anUpdateIsSupersededOnlyOnceItsFigureIsReplaced() {
        Figures figures = quake("At least 10 people died.", "Two soldiers were killed.", "The toll rose to 12.");
        assertThat(figures.supersededBy(update(0))).extracting(Figure::value).isEqualTo(12L);
        assertThat(figures.supersededBy(update(1))).isNull();
        assertThat(figures.supersededBy(update(2))).isNull();
        assertThat(figures.asOf(hour(2)).supersededBy(update(0))).isNull();
    }
}
