package dev.sitrep.internal.cli.train;

import picocli.CommandLine.Command;

@Command(name = "space", hidden = true)
public final class TrainSpace {}
