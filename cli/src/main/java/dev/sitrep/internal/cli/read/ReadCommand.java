package dev.sitrep.internal.cli.read;

import picocli.CommandLine.Command;

@Command(name = "read", hidden = true)
public final class ReadCommand {}
