package dev.sitrep.internal.cli.terminal;

import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The error stream of a terminal, with a status line under whatever is printed. The line appears only once work has
 * lasted a while, and is erased before any other output.
 */
public final class Progress extends PrintWriter {
    private static final long FIRST_SHOWN_MILLIS = 2000;
    private static final long REFRESH_MILLIS = 250;

    private final Line line;

    public Progress(PrintWriter terminal) {
        this(new Line(terminal));
    }

    private Progress(Line line) {
        super(line.above(line.terminal), true);
        this.line = line;
        new Timer("progress", true).schedule(line, FIRST_SHOWN_MILLIS, REFRESH_MILLIS);
    }

    /** Wraps another stream that may end on the same terminal. */
    public PrintWriter sharing(PrintWriter results) {
        return new PrintWriter(line.above(results)) {
            @Override
            public boolean checkError() {
                return super.checkError() || results.checkError();
            }
        };
    }

    /** Shows {@code status}, which is asked for from another thread, if {@code err} is a terminal. */
    public static void show(PrintWriter err, Supplier<String> status) {
        if (err instanceof Progress progress) {
            progress.line.set(status);
        }
    }

    public static void hide(PrintWriter err) {
        if (err instanceof Progress progress) {
            progress.line.set(null);
        }
    }

    private static final class Line extends TimerTask {
        private static final String ERASE = "\r\u001B[K";

        private final PrintWriter terminal;
        private final long started = System.nanoTime();
        private @Nullable Supplier<String> status;
        private boolean drawn;
        private boolean midLine;

        Line(PrintWriter terminal) {
            this.terminal = terminal;
        }

        synchronized void set(@Nullable Supplier<String> status) {
            this.status = status;
            erase();
        }

        @Override
        public synchronized void run() {
            if (status != null && !midLine) {
                terminal.print(ERASE + "sitrep: " + status.get() + " ("
                        + Duration.ofNanos(System.nanoTime() - started).toSeconds() + " s)");
                terminal.flush();
                drawn = true;
            }
        }

        private void erase() {
            if (drawn) {
                terminal.print(ERASE);
                terminal.flush();
                drawn = false;
            }
        }

        private synchronized void print(PrintWriter target, char[] text, int from, int length) {
            if (length > 0) {
                erase();
                target.write(text, from, length);
                target.flush();
                midLine = text[from + length - 1] != '\n';
            }
        }

        Writer above(PrintWriter target) {
            return new Writer() {
                @Override
                public void write(char[] text, int from, int length) {
                    print(target, text, from, length);
                }

                @Override
                public void flush() {}

                @Override
                public void close() {}
            };
        }
    }
}
