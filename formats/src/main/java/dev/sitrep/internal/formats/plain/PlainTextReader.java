package dev.sitrep.internal.formats.plain;

import dev.sitrep.internal.formats.input.Decoding;
import dev.sitrep.internal.formats.input.Draft;
import dev.sitrep.internal.formats.input.Field;
import dev.sitrep.internal.formats.input.Intake;
import dev.sitrep.internal.formats.input.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;

/** Reads a text file as one document. */
public final class PlainTextReader {
    private PlainTextReader() {}

    public static void read(InputStream in, Intake intake) throws IOException {
        StringWriter decoded = new StringWriter();
        Decoding.reader(
                        new ByteArrayInputStream(Limits.bytes(in, Limits.RECORD)),
                        intake.settings().encoding())
                .transferTo(decoded);
        String text = Decoding.withUnixLineEnds(decoded.toString());
        int bad = text.replace('\0', Decoding.UNDECODABLE).indexOf(Decoding.UNDECODABLE);
        if (bad >= 0) {
            intake.at("line " + text.substring(0, bad + 1).lines().count());
            throw Decoding.failure();
        }
        if (!text.isBlank()) {
            intake.take(() -> new Draft().set(Field.TEXT, text));
        }
    }
}
