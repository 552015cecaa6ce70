package dev.sitrep.internal.cli.options;

import dev.sitrep.internal.lab.data.Table;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Where an evaluation's tables go. */
public final class TableOptions {
    @Spec
    private CommandSpec spec;

    @Option(names = "--page", paramLabel = "FILE", description = "Also rewrite the tables in this Markdown page.")
    private @Nullable Path page;

    public void show(Table table) throws IOException {
        spec.commandLine().getOut().println(table);
        spec.commandLine().getOut().flush();
        if (page != null) {
            table.writeInto(page);
        }
    }

    /** Where a plot called {@code name} belongs: beside the page, or else in the working folder. */
    public Path beside(String name) {
        return page == null ? Path.of(name) : page.resolveSibling(name);
    }
}
