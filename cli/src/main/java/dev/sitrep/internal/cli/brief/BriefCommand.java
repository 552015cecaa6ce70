package dev.sitrep.internal.cli.brief;

import picocli.CommandLine.Command;

@Command(name = "brief", hidden = true)
public final class BriefCommand {}
