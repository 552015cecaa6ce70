package dev.sitrep.internal.geo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.sitrep.Document;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.model.Models;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacesTest {
    private final PlaceLookup lookup = PlaceLookup.of(Models.shipped());

    private static List<Place> places(String text) {
        return new Analyzer(Models.shipped())
                .analyze(Document.ofText(text).build())
                .places();
    }

    private static String describe(List<Place> places) {
        return places.stream()
                .map(place -> place.name() + "/" + place.country())
                .collect(Collectors.joining("; "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Crash near Bangor, Maine.                                 | Bangor/US; Maine/US
            Floods hit China.                                         | China/CN
            Storm hits Berlin.                                        | Berlin/DE
            European donors pledged aid.                              | ~~
            Aid left Japan for Zzyville.                              | Japan/JP
            Floods closed roads in Wales. Bangor was cut off.         | Wales/GB; Bangor/GB
            A tornado hit Paris, Texas.                               | Paris/US; Texas/US
            The U.S. and Britain sent aid to Port-au-Prince.          | United States/US; United Kingdom/GB; Port-au-Prince/HT
            Fires spread near Paradise, Calif., on Friday.            | Paradise/US; California/US
            Pakistani police closed roads in Hyderabad and Karachi.   | Hyderabad/PK; Karachi/PK
            Storms hit Georgia, Alabama and Florida.                  | Georgia/US; Alabama/US; Florida/US
            Cases rose in Mexico, Brazil and Peru.                    | Mexico/MX; Brazil/BR; Peru/PE
            Hurricane Sandy hit Cuba. Damage from Sandy was heavy.    | Cuba/CU
            Michael Jackson died. Fans flew to Jackson's home.        | ~~
            Aid came from Asia and Europe.                            | ~~
            LONDON, Ontario (AP) — Six people died.                   | London/CA; Ontario/CA
            Washington sent aid to Sumatra.                           | Washington/US; Sumatra/ID
            QUAKE HITS CHILE.                                         | Chile/CL
            Floods hit Turkey. Aid reached Gaza.                      | Turkey/TR; Gaza/PS
            """)
    void resolvesByContextAndPopulation(String text, String expected) {
        assertThat(describe(places(text))).isEqualTo(expected);
    }

    @Test
    void givesTheTextAsWrittenAndTheCoordinates() {
        Place bangor = places("Crash near Bangor, Maine.").get(0);
        assertThat(bangor.kmTo(44.8, -68.77)).isLessThan(2);
        assertThat(bangor.kmTo(53.23, -4.13)).isCloseTo(4640, within(50.0));
        assertThat(places("Aid left the U.S. on Monday.").get(0).text()).isEqualTo("U.S.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            haiti earthquake          | Haiti/HT
            egyptian riots            | Egypt/EG
            boston marathon bombing   | Boston/US
            buenos aires train crash  | Buenos Aires/AR
            turkey earthquake         | Turkey/TR
            sri lankan floods         | Sri Lanka/LK
            hurricane sandy           | ~~
            michael jackson death     | ~~
            costa concordia           | ~~
            european cold wave        | ~~
            police shooting           | ~~
            """)
    void findsAQuerysPlacesWithoutCapitals(String query, String expected) {
        assertThat(describe(lookup.inQuery(query))).isEqualTo(expected);
    }

    @Test
    void knowsWhatLiesWhere() {
        Place haiti = lookup.inQuery("haiti").get(0);
        Place capital = lookup.inQuery("port-au-prince").get(0);
        assertThat(haiti.contains(capital)).isTrue();
        assertThat(capital.contains(haiti)).isFalse();
        assertThat(lookup.inQuery("chile").get(0).contains(capital)).isFalse();
        assertThat(lookup.inQuery("texas")
                        .get(0)
                        .contains(lookup.inQuery("houston").get(0)))
                .isTrue();
    }
}
