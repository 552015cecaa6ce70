package dev.sitrep.internal.cli.eval;

import dev.sitrep.internal.cli.options.TableOptions;
import dev.sitrep.internal.lab.pages.PageEvaluation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Measures the extraction of articles from web pages. */
@Command(name = "pages", description = "Score the article bodies taken from web pages against the true ones.")
final class EvalPages implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "Pages as NAME.html.gz, with their bodies in ground-truth.json.")
    private Path folder;

    @Mixin
    private TableOptions tables;

    @Override
    public Integer call() throws IOException {
        tables.show(PageEvaluation.table(PageEvaluation.scores(folder)));
        return 0;
    }
}
