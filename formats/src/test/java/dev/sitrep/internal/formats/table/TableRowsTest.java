package dev.sitrep.internal.formats.table;

import static dev.sitrep.internal.formats.Reading.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sitrep.Document;
import dev.sitrep.internal.formats.Reading;
import dev.sitrep.internal.formats.input.Columns;
import dev.sitrep.internal.formats.input.Field;
import dev.sitrep.internal.formats.input.ReadSettings;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableRowsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFID,Date,Body\r\na,2020-03-25 14:30,\"Six died, police said.\"\r\n",
                "Summary\nExported on Monday, by the desk\n\nid;published;content\n;;\na;25/03/2020 14:30;Six died, police said.\n\n",
                "sep=;\nid;Date;Time;Text\na;25.03.2020;2:30 PM;Six died, police said.",
                "id\tPub Date\tFull Text\t\na\t1585146600\t Six died, police said. \t\nid\tPub Date\tFull Text\t\n",
                "id, time, text\na, 43915.6041666667, \"Six died, police said.\""
            })
    void aTableAsPeopleSaveItReadsAsACleanOne(String table) {
        assertThat(read("a.csv", table))
                .containsExactly(Document.ofText("Six died, police said.")
                        .id("a")
                        .time(Instant.parse("2020-03-25T14:30:00Z"))
                        .build());
    }

    @Test
    void aLaterDateSettlesWhetherDaysComeFirst() {
        assertThat(read("a.csv", "date,text\n03/04/2020,a\n05/04/2020,b\n25/04/2020,c")
                        .get(0)
                        .time())
                .isEqualTo("2020-04-03T00:00:00Z");
        assertThatThrownBy(() -> read("a.csv", "date,text\n03/04/2020,a\n05/04/2020,b"))
                .hasMessageContainingAll("line 2", "--date-order");
    }

    @Test
    void otherColumnsCanBeNamed() {
        String table = "When,Report\n2020-03-25,Six died.";
        Columns columns = new Columns(Map.of(Field.TEXT, "report", Field.TIME, "WHEN"));

        assertThatThrownBy(() -> read("a.csv", table))
                .hasMessageContainingAll("line 1", "\"Report\"", "--column text=NAME");
        assertThat(Reading.of("a.csv", table, new ReadSettings(null, null, null, columns, false, true))
                        .documents())
                .map(Document::text)
                .containsExactly("Six died.");
    }

    @Test
    void aRowThatWouldBeMisreadIsAnError() {
        assertThatThrownBy(() -> read("a.csv", "id,text\na,Six died, police said."))
                .hasMessageContainingAll("line 2", "3 cells");
        assertThatThrownBy(() -> read("a.csv", "id,text\na,b\nc,\"Six died\nd,e\n"))
                .hasMessageContainingAll("line 3", "quote");
        assertThatThrownBy(() -> read("a.csv", "id,text\na,\"Six\" died, police said\n"))
                .hasMessageContaining("line 2");
        assertThatThrownBy(() -> read("a.csv", "id,text,Text\na,b,c")).hasMessageContaining("two columns");
    }
}
