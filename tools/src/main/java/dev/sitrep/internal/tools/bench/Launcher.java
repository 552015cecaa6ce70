package dev.sitrep.internal.tools.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the built command as a user does, in a process of its own. */
record Launcher(Path script) {
    /** Seconds by the wall clock from starting a process. */
    record Timing(double firstLine, double whole) {}

    Timing track(String javaOptions, Path input, String... options) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(script.toString(), "track", input.toString(), "--format=jsonl"));
        command.addAll(List.of(options));
        ProcessBuilder process = new ProcessBuilder(command);
        process.environment().put("JAVA_OPTS", javaOptions);
        return time(process);
    }

    /** Fails unless the process prints something and succeeds. */
    static Timing time(ProcessBuilder builder) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
            String first = out.readLine();
            double firstLine = (System.nanoTime() - start) / 1e9;
            out.transferTo(Writer.nullWriter());
            if (process.waitFor() != 0 || first == null) {
                throw new IOException(builder.command() + " failed or printed nothing");
            }
            return new Timing(firstLine, (System.nanoTime() - start) / 1e9);
        }
    }
}
