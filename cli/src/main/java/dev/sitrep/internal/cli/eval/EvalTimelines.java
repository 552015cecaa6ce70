package dev.sitrep.internal.cli.eval;

import picocli.CommandLine.Command;

@Command(name = "timelines", hidden = true)
public final class EvalTimelines {}
