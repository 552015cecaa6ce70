package dev.sitrep.internal.cli.read;

import dev.sitrep.internal.cli.options.InputOptions;
import dev.sitrep.internal.formats.json.DocumentJson;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Prints documents as they were understood. */
@Command(name = "read", description = "Prints the documents as Sitrep understands them, as JSON Lines.")
public final class ReadCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private InputOptions input;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        input.forEach(document -> {
            out.println(DocumentJson.write(document));
            out.flush();
        });
        return 0;
    }
}
