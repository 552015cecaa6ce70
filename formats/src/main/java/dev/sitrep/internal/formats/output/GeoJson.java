package dev.sitrep.internal.formats.output;

import java.io.PrintWriter;
import java.io.Writer;

/** Writes a GeoJSON feature collection of points (RFC 7946), a feature a line. Closing it leaves the writer open. */
public final class GeoJson implements AutoCloseable {
    private final PrintWriter out;
    private String separator = "\n";

    public GeoJson(Writer out) {
        this.out = new PrintWriter(out);
        this.out.print("{\"type\":\"FeatureCollection\",\"features\":[");
    }

    /** Adds a point; {@code properties} writes the fields of its properties. */
    public void point(double lat, double lon, JsonText.Content properties) {
        feature(
                json -> {
                    json.writeStartObject();
                    json.writeStringField("type", "Point");
                    json.writeFieldName("coordinates");
                    json.writeArray(new double[] {lon, lat}, 0, 2);
                    json.writeEndObject();
                },
                properties);
    }

    /** Adds a feature with no geometry, so that what names no place is not lost. */
    public void unplaced(JsonText.Content properties) {
        feature(json -> json.writeNull(), properties);
    }

    private void feature(JsonText.Content geometry, JsonText.Content properties) {
        out.print(separator);
        out.print(JsonText.object(json -> {
            json.writeStringField("type", "Feature");
            json.writeFieldName("geometry");
            geometry.writeTo(json);
            json.writeObjectFieldStart("properties");
            properties.writeTo(json);
            json.writeEndObject();
        }));
        separator = ",\n";
    }

    @Override
    public void close() {
        out.print("\n]}\n");
        out.flush();
    }
}
