package dev.sitrep.internal.cli.eval;

import dev.sitrep.internal.cli.options.ModelOptions;
import dev.sitrep.internal.cli.options.TableOptions;
import dev.sitrep.internal.lab.geo.GeoVirus;
import dev.sitrep.internal.lab.geo.PlaceScore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "places", description = "Score the finding and placing of places on GeoVirus.")
public final class EvalPlaces implements Callable<Integer> {
    enum Half {
        ODD,
        EVEN,
        ALL
    }

    @Parameters(paramLabel = "XML", description = "Articles in GeoVirus's form.")
    private Path file;

    @Option(
            names = "--articles",
            defaultValue = "ALL",
            paramLabel = "WHICH",
            description = "all, odd (on which the rules were developed) or even (held out). Default: all.")
    private Half half;

    @Mixin
    private ModelOptions models;

    @Mixin
    private TableOptions tables;

    @Override
    public Integer call() throws IOException {
        List<GeoVirus.Article> all = GeoVirus.read(file);
        List<GeoVirus.Article> chosen = IntStream.rangeClosed(1, all.size())
                .filter(number -> half == Half.ALL || (half == Half.ODD) == (number % 2 == 1))
                .mapToObj(number -> all.get(number - 1))
                .toList();
        tables.show(new PlaceScore(chosen, models.models()).table("places"));
        return 0;
    }
}
