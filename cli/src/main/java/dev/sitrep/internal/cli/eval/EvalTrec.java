package dev.sitrep.internal.cli.eval;

import picocli.CommandLine.Command;

@Command(name = "trec", hidden = true)
public final class EvalTrec {}
