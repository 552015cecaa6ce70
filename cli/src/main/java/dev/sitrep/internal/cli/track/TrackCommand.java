package dev.sitrep.internal.cli.track;

import picocli.CommandLine.Command;

@Command(name = "track", hidden = true)
public final class TrackCommand {}
