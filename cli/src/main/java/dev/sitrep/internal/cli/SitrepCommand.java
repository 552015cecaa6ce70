package dev.sitrep.internal.cli;

import dev.sitrep.internal.cli.brief.BriefCommand;
import dev.sitrep.internal.cli.eval.EvalCommand;
import dev.sitrep.internal.cli.figures.FiguresCommand;
import dev.sitrep.internal.cli.read.ReadCommand;
import dev.sitrep.internal.cli.report.ReportCommand;
import dev.sitrep.internal.cli.serve.BackupCommand;
import dev.sitrep.internal.cli.serve.ServeCommand;
import dev.sitrep.internal.cli.track.TrackCommand;
import dev.sitrep.internal.cli.train.TrainCommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The root of the command tree. */
@Command(
        name = "sitrep",
        description = "Follows an event in a news stream, says only what is new, and writes cited briefs.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpAutoWidth = true,
        version = "sitrep 0.1.0",
        subcommands = {
            TrackCommand.class,
            BriefCommand.class,
            FiguresCommand.class,
            ReportCommand.class,
            ReadCommand.class,
            ServeCommand.class,
            BackupCommand.class,
            TrainCommand.class,
            EvalCommand.class
        })
final class SitrepCommand {}
