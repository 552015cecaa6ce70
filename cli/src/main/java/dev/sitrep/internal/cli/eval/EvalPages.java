package dev.sitrep.internal.cli.eval;

import picocli.CommandLine.Command;

@Command(name = "pages", hidden = true)
public final class EvalPages {}
