package dev.sitrep.internal.cli.train;

import picocli.CommandLine.Command;

@Command(name = "types", hidden = true)
public final class TrainTypes {}
