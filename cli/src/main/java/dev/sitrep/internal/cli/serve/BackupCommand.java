package dev.sitrep.internal.cli.serve;

import dev.sitrep.internal.server.store.Backup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code sitrep backup}. */
@Command(
        name = "backup",
        description = "Copy a server's store, even while it runs. To restore, serve the copy with --data.")
public final class BackupCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "TARGET", description = "A folder that holds no store yet.")
    private Path target;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = ServeCommand.USUAL_FOLDER,
            description = "The server's folder (default: ${DEFAULT-VALUE}).")
    private Path data;

    @Override
    public Integer call() throws IOException {
        long bytes = Backup.copy(data, target);
        spec.commandLine()
                .getErr()
                .printf(Locale.ROOT, "sitrep: copied %s to %s (%,.1f MB)%n", data, target, bytes / 1e6);
        return ExitCode.OK;
    }
}
