package dev.sitrep.internal.formats.json;

import dev.sitrep.internal.formats.input.Limits;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Splits text into lines of bounded length, and gives each as soon as its end arrives. */
final class Lines {
    private final Reader in;
    private final char[] buffer = new char[1 << 14];
    private int next;
    private int end;
    private boolean afterReturn;
    private boolean inLongLine;

    Lines(Reader in) {
        this.in = in;
    }

    /** The next line, or null at the end. One past the limit is cut short there, and its rest is passed over. */
    @Nullable
    String next() throws IOException {
        StringBuilder line = new StringBuilder();
        while (fill()) {
            if (afterReturn && buffer[next] == '\n') {
                next++;
            }
            afterReturn = false;
            int start = next;
            while (next < end && buffer[next] != '\n' && buffer[next] != '\r') {
                next++;
            }
            if (!inLongLine) {
                line.append(buffer, start, next - start);
            }
            if (next < end) {
                afterReturn = buffer[next++] == '\r';
                if (!inLongLine) {
                    return line.toString();
                }
                inLongLine = false;
            } else if (line.length() > Limits.RECORD) {
                inLongLine = true;
                return line.toString();
            }
        }
        return line.isEmpty() ? null : line.toString();
    }

    private boolean fill() throws IOException {
        if (next == end) {
            next = 0;
            end = Math.max(0, in.read(buffer));
        }
        return next < end;
    }
}
