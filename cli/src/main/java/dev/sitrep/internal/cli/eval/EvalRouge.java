package dev.sitrep.internal.cli.eval;

import picocli.CommandLine.Command;

@Command(name = "rouge", hidden = true)
public final class EvalRouge {}
