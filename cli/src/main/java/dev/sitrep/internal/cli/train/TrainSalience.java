package dev.sitrep.internal.cli.train;

import picocli.CommandLine.Command;

@Command(name = "salience", hidden = true)
public final class TrainSalience {}
