package dev.sitrep.internal.server.work;

import dev.sitrep.internal.formats.output.TerminalText;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.function.Consumer;

/** Where the server tells its operator of trouble that no request is waiting to hear of. */
public final class Log {
    private final Consumer<String> lines;

    public Log(Consumer<String> lines) {
        this.lines = lines;
    }

    public void note(String message) {
        lines.accept(TerminalText.of(message));
    }

    /** A failure that was not foreseen, with its stack trace. */
    public void fault(String during, Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        note("an internal fault while " + during + "; please report it with the lines below");
        trace.toString().lines().forEach(this::note);
    }
}
