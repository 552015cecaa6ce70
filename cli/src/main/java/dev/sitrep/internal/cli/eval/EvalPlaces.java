package dev.sitrep.internal.cli.eval;

import picocli.CommandLine.Command;

@Command(name = "places", hidden = true)
public final class EvalPlaces {}
