package dev.sitrep.internal.cli.train;

import picocli.CommandLine.Command;

@Command(name = "ngrams", hidden = true)
public final class TrainNgrams {}
