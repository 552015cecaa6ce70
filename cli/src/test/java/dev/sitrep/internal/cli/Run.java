package dev.sitrep.internal.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;

/** One run of the command, in this process. */
public record Run(int code, String out, String err) {
    public static Run sitrep(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Main.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Run(code, out.toString(), err.toString());
    }

    public static Path example(String name) {
        return Path.of(System.getProperty("sitrep.root"), "examples", name);
    }
}
