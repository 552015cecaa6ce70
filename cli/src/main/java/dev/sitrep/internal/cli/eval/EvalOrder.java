package dev.sitrep.internal.cli.eval;

import picocli.CommandLine.Command;

@Command(name = "order", hidden = true)
public final class EvalOrder {}
