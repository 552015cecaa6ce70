package dev.sitrep.internal.cli.eval;

import picocli.CommandLine.Command;

@Command(name = "figures", hidden = true)
public final class EvalFigures {}
