package dev.sitrep.internal.cli.eval;

import picocli.CommandLine.Command;

@Command(name = "tracking", hidden = true)
public final class EvalTracking {}
