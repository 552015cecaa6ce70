package dev.sitrep.internal.cli.eval;

import picocli.CommandLine.Command;

@Command(name = "briefs", hidden = true)
public final class EvalBriefs {}
