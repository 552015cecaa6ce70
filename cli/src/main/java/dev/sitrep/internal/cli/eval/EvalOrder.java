package dev.sitrep.internal.cli.eval;

import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.cli.options.ModelOptions;
import dev.sitrep.internal.cli.options.TableOptions;
import dev.sitrep.internal.formats.DocumentReader;
import dev.sitrep.internal.lab.brief.OrderEvaluation;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "order",
        description = "Shuffle references and articles, and measure by Kendall's tau how well ordering restores them.")
public final class EvalOrder implements Callable<Integer> {
    @Mixin
    private TopicSetOptions topics = new TopicSetOptions();

    @Mixin
    private ModelOptions models = new ModelOptions();

    @Mixin
    private TableOptions tables = new TableOptions();

    @Override
    public Integer call() throws IOException {
        OrderEvaluation evaluation = new OrderEvaluation(new Analyzer(models.models()));
        topics.read().forEach(set -> evaluation.add(set, new DocumentReader()::readAll));
        tables.show(evaluation.table());
        return 0;
    }
}
