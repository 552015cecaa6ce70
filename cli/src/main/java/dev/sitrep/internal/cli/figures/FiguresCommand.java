package dev.sitrep.internal.cli.figures;

import picocli.CommandLine.Command;

@Command(name = "figures", hidden = true)
public final class FiguresCommand {}
