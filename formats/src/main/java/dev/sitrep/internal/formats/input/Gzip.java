package dev.sitrep.internal.formats.input;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Expands a gzipped stream within {@link Limits#EXPANSION}, without waiting for more than a pipe has delivered. */
public final class Gzip extends GZIPInputStream {
    private final BoundedInputStream packed;
    private long expanded;

    private Gzip(BoundedInputStream packed) throws IOException {
        super(
                new ProxyInputStream(packed) {
                    /** The JDK looks for a further member only if bytes are available, which a slow pipe denies. */
                    @Override
                    public int available() {
                        return 1;
                    }
                },
                1 << 14);
        this.packed = packed;
    }

    /** The content of a stream, gzipped or not, with support for marks. */
    public static InputStream expand(InputStream in) throws IOException {
        InputStream bytes = new BufferedInputStream(in);
        bytes.mark(2);
        boolean gzipped = bytes.read() == 0x1f && bytes.read() == 0x8b;
        bytes.reset();
        return gzipped
                ? new BufferedInputStream(new Gzip(
                        BoundedInputStream.builder().setInputStream(bytes).get()))
                : bytes;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count;
        try {
            count = super.read(buffer, offset, length);
        } catch (EOFException | ZipException e) {
            throw new UnreadableException("the gzipped data is damaged or cut short", e);
        }
        expanded += count;
        if (expanded > Limits.FREE_EXPANSION && expanded > packed.getCount() * Limits.EXPANSION) {
            throw new UnreadableException("expands to more than the limit of " + Limits.EXPANSION + " times its size");
        }
        return count;
    }

    @Override
    public int available() {
        return 0;
    }
}
