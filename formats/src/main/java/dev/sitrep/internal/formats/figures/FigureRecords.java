package dev.sitrep.internal.formats.figures;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.sitrep.Figure;
import dev.sitrep.internal.figures.History;
import dev.sitrep.internal.formats.output.CsvTable;
import dev.sitrep.internal.formats.output.GeoJson;
import dev.sitrep.internal.formats.output.JsonText;
import dev.sitrep.internal.geo.Place;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Figures for programs: JSON Lines, CSV and GeoJSON, all with the same fields. */
public final class FigureRecords {
    private static final List<String> FIELDS = List.of(
            "time",
            "kind",
            "value",
            "qualifier",
            "text",
            "document",
            "sentence",
            "start",
            "end",
            "group",
            "place",
            "attribution",
            "source",
            "standing");

    private FigureRecords() {}

    public static void jsonLines(List<History.Entry> entries, PrintWriter out) {
        for (History.Entry entry : entries) {
            out.print(JsonText.object(json -> fields(entry, json)) + "\n");
        }
    }

    public static void csv(List<History.Entry> entries, PrintWriter out) {
        CsvTable table = new CsvTable(out, FIELDS.toArray(String[]::new));
        entries.forEach(entry -> table.row(values(entry)));
    }

    /** Each figure at its place, or with no geometry if it has none. */
    public static void geoJson(List<History.Entry> entries, PrintWriter out) {
        try (GeoJson features = new GeoJson(out)) {
            for (History.Entry entry : entries) {
                Place place = entry.place();
                if (place == null) {
                    features.unplaced(json -> fields(entry, json));
                } else {
                    features.point(place.lat(), place.lon(), json -> fields(entry, json));
                }
            }
        }
    }

    private static void fields(History.Entry entry, JsonGenerator json) throws IOException {
        @Nullable Object[] values = values(entry);
        for (int i = 0; i < values.length; i++) {
            if (values[i] instanceof Number number) {
                json.writeNumberField(FIELDS.get(i), number.longValue());
            } else {
                JsonText.optional(json, FIELDS.get(i), values[i]);
            }
        }
    }

    private static @Nullable Object[] values(History.Entry entry) {
        Figure figure = entry.figure();
        return new @Nullable Object[] {
            figure.time(),
            figure.kind().label(),
            figure.value(),
            figure.qualifier().label(),
            figure.text(),
            figure.document(),
            figure.sentence().index(),
            figure.sentence().start(),
            figure.sentence().end(),
            figure.group(),
            figure.place(),
            figure.attribution(),
            figure.source(),
            entry.standing().label()
        };
    }
}
