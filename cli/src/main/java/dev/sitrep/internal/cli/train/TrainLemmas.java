package dev.sitrep.internal.cli.train;

import picocli.CommandLine.Command;

@Command(name = "lemmas", hidden = true)
public final class TrainLemmas {}
