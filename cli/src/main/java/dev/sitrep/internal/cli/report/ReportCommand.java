package dev.sitrep.internal.cli.report;

import picocli.CommandLine.Command;

@Command(name = "report", hidden = true)
public final class ReportCommand {}
