package dev.sitrep.internal.cli.train;

import picocli.CommandLine.Command;

/** One subcommand for each trained file, in the order in which they build on each other. */
@Command(
        name = "train",
        description = "Rebuild a model from a data folder.",
        subcommands = {
            TrainLemmas.class,
            TrainNames.class,
            TrainPlaces.class,
            TrainSpace.class,
            TrainNgrams.class,
            TrainTypes.class,
            TrainSalience.class,
            TrainRanker.class
        })
public final class TrainCommand {}
