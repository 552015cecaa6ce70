package dev.sitrep.internal.cli.eval;

import picocli.CommandLine.Command;

@Command(name = "paper", hidden = true)
public final class EvalPaper {}
