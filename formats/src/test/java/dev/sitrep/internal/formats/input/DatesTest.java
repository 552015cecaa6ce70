package dev.sitrep.internal.formats.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {
    private final Dates dates = ReadSettings.DEFAULT.newDates();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2022-03-21T16:03:00Z",
                "2022-03-21 16:03",
                "2022-03-21T21:33:00.000+0530",
                "2022/3/21 16:03:00 UTC",
                "20220321T160300Z",
                "20220321160300",
                "202203211603",
                "1647878580",
                "1647878580000",
                "1647878580.0",
                "Mon, 21 Mar 2022 11:03:00 EST",
                "21 Mar 2022 16:03:00 GMT+0000",
                "Monday, March 21st, 2022 at 4:03 p.m.",
                "Mon Mar 21 16:03:00 +0000 2022",
                "21-Mar-22 16:03",
                "21.03.2022 16:03",
                "3/21/2022 4:03:00\u202FPM",
                "12:03 PM ET, March 21, 2022",
                "Mon Mar 21 2022 17:03:00 GMT+0100 (Central European Standard Time)",
                "2022-03-21T17:03:00+01:00[Europe/Paris]"
            })
    void readsTheUsualSpellings(String written) throws IOException {
        assertThat(dates.parse(written)).isEqualTo("2022-03-21T16:03:00Z");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "yesterday",
                "2020",
                "2020-02-30",
                "2020-13-01",
                "31/31/2020",
                "2020-03-01T25:00",
                "1.6E+09",
                "2020-03-01 to 2020-03-05",
                "2020-03-011"
            })
    void refusesWhatIsNoDate(String written) {
        assertThatThrownBy(() -> dates.parse(written)).hasMessageContainingAll(written, "is not a date");
    }

    @Test
    void theZoneAppliesToTimesThatNameNoneButNotToBareDates() throws IOException {
        Dates india = new Dates(ZoneId.of("Asia/Kolkata"), null);

        assertThat(india.parse("2020-03-28 10:00")).isEqualTo("2020-03-28T04:30:00Z");
        assertThat(india.parse("2020-03-28 10:00 EDT")).isEqualTo("2020-03-28T14:00:00Z");
        assertThat(india.parse("2020-03-28")).isEqualTo("2020-03-28T00:00:00Z");
        assertThat(new Dates(ZoneId.of("Asia/Shanghai"), null).parse("2020-03-28 10:00 CST"))
                .isEqualTo("2020-03-28T02:00:00Z");
    }

    @Test
    void dayAndMonthAreNeverGuessed() throws IOException {
        assertThatThrownBy(() -> dates.parse("03/04/2020"))
                .hasMessageContainingAll("03/04/2020", "ambiguous", "--date-order");
        assertThat(new Dates(null, DateOrder.MDY).parse("03/04/2020")).isEqualTo("2020-03-04T00:00:00Z");
        assertThat(new Dates(null, DateOrder.DMY).parse("03/04/2020")).isEqualTo("2020-04-03T00:00:00Z");
    }
}
