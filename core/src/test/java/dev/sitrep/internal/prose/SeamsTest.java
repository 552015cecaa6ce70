package dev.sitrep.internal.prose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.model.Models;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeamsTest {
    private static final Analyzer ANALYZER = new Analyzer(Models.shipped());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Stranded families are fending for themselves Nearly a week after the levee failed, most are still waiting for aid.",
                "Boats have been slow to reach villages in Sindh Looters are breaking into empty homes, police have warned.",
                "Many families have lost everything Aid agencies are struggling to reach villages cut off by the flood."
            })
    void aSentenceWithAHeadingRunIntoItCannotBeShown(String text) {
        assertThat(ANALYZER.sentence(text).isFragment()).isTrue();
        assertThat(ANALYZER.sentence(text).standsAlone()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Tests confirmed that eight children had a type A influenza virus, the city said.",
                "Officials say US troops have landed at the airport in Port-au-Prince.",
                "The National Hurricane Center has issued a Hurricane Watch for the Florida Keys.",
                "Floods Kill Nine As Rivers Burst Their Banks In Sindh",
                "IRMA MAKES LANDFALL IN THE FLORIDA KEYS"
            })
    void namesAndCapitalsAreNoSeams(String text) {
        assertThat(ANALYZER.sentence(text).standsAlone()).isTrue();
    }
}
