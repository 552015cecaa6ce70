package dev.sitrep.internal.cli.train;

import picocli.CommandLine.Command;

@Command(name = "ranker", hidden = true)
public final class TrainRanker {}
