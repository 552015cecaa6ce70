package dev.sitrep.internal.track;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sitrep.InputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DurationsTest {
    @ParameterizedTest
    @CsvSource({"5m, 300", "1H, 3600", "1h30m, 5400", "2 days, 172800", "30 mins, 1800", "PT5M, 300"})
    void readsLengthsAsPeopleTypeThem(String typed, long seconds) {
        assertThat(Durations.parse(typed)).hasSeconds(seconds);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "5", "500ms", "1 month", "1.5h", "-1h"})
    void refusesWhatItWouldMisread(String typed) {
        assertThatThrownBy(() -> Durations.parse(typed)).isInstanceOf(InputException.class);
    }
}
