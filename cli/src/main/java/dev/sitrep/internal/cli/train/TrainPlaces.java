package dev.sitrep.internal.cli.train;

import dev.sitrep.internal.cli.options.TrainOptions;
import dev.sitrep.internal.geo.Gazetteer;
import dev.sitrep.internal.lab.geo.GazetteerTrainer;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "places", description = "Build the gazetteer from GeoNames' files.")
public final class TrainPlaces implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private TrainOptions options;

    @Override
    public Integer call() throws IOException {
        int places = GazetteerTrainer.train(options.data(), options.out());
        spec.commandLine().getOut().println(options.out().resolve(Gazetteer.FILE) + ": " + places + " places");
        return 0;
    }
}
