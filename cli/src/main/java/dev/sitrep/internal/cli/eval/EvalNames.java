package dev.sitrep.internal.cli.eval;

import picocli.CommandLine.Command;

@Command(name = "names", hidden = true)
public final class EvalNames {}
