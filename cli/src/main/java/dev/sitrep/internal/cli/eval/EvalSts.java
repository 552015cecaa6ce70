package dev.sitrep.internal.cli.eval;

import picocli.CommandLine.Command;

@Command(name = "sts", hidden = true)
public final class EvalSts {}
