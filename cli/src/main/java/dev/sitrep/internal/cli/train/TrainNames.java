package dev.sitrep.internal.cli.train;

import picocli.CommandLine.Command;

@Command(name = "names", hidden = true)
public final class TrainNames {}
