package dev.sitrep.internal.cli.train;

import picocli.CommandLine.Command;

@Command(name = "places", hidden = true)
public final class TrainPlaces {}
