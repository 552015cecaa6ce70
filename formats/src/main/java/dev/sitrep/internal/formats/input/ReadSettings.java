package dev.sitrep.internal.formats.input;

import java.nio.charset.Charset;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * What the user said about the input.
 *
 * @param encoding that of text with no byte-order mark; null means what the file declares, or else UTF-8
 * @param zone that of times that name none, or an ambiguous one
 * @param dateOrder that of dates such as 03/04/2020
 * @param skipBad whether to go on past what cannot be read
 * @param needsTime whether a document without a time is unreadable
 */
public record ReadSettings(
        @Nullable Charset encoding,
        @Nullable ZoneId zone,
        @Nullable DateOrder dateOrder,
        Columns columns,
        boolean skipBad,
        boolean needsTime) {
    public static final ReadSettings DEFAULT = new ReadSettings(null, null, null, Columns.USUAL, false, false);

    public ReadSettings withEncoding(@Nullable Charset encoding) {
        return new ReadSettings(encoding, zone, dateOrder, columns, skipBad, needsTime);
    }

    public ReadSettings withZone(@Nullable ZoneId zone) {
        return new ReadSettings(encoding, zone, dateOrder, columns, skipBad, needsTime);
    }

    public ReadSettings skippingBad() {
        return new ReadSettings(encoding, zone, dateOrder, columns, true, needsTime);
    }

    public ReadSettings needingTime() {
        return new ReadSettings(encoding, zone, dateOrder, columns, skipBad, true);
    }

    public Dates newDates() {
        return new Dates(zone, dateOrder);
    }
}
