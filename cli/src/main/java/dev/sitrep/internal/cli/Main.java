package dev.sitrep.internal.cli;

import dev.sitrep.InputException;
import dev.sitrep.internal.cli.terminal.OutputClosedException;
import dev.sitrep.internal.cli.terminal.Progress;
import dev.sitrep.internal.formats.output.TerminalText;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs the {@code sitrep} command, and turns failures into one message and an exit code. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
        // Java cannot tell whether standard error alone is a terminal, so the launcher says.
        if (Boolean.getBoolean("sitrep.terminal")) {
            Progress progress = new Progress(err);
            out = progress.sharing(out);
            err = progress;
        }
        int code = run(out, err, args);
        Progress.hide(err);
        System.exit(code);
    }

    /** Returns 0 when done, 2 for bad arguments or input, and 1 for a fault of Sitrep's own. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        int code = SitrepCommand.treeFor(args)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((e, given) -> badArguments(e, err))
                .setExecutionExceptionHandler((e, command, parsed) -> failed(e, err))
                .execute(args.length == 0 ? new String[] {"--help"} : args);
        out.flush();
        err.flush();
        return code;
    }

    private static int badArguments(ParameterException e, PrintWriter err) {
        String command = e.getCommandLine().getCommandSpec().qualifiedName();
        err.println("sitrep: " + e.getMessage() + " (see '" + command + " --help')");
        UnmatchedArgumentException.printSuggestions(e, err);
        return ExitCode.USAGE;
    }

    private static int failed(Exception e, PrintWriter err) {
        Throwable cause = e instanceof UncheckedIOException ? e.getCause() : e;
        if (cause instanceof OutputClosedException) {
            err.println("sitrep: stopped, because the output was closed or is full");
            return ExitCode.USAGE;
        }
        if (cause instanceof InputException) {
            err.println("sitrep: " + TerminalText.of(String.valueOf(cause.getMessage())));
            return ExitCode.USAGE;
        }
        if (cause instanceof FileSystemException file) {
            err.println("sitrep: " + file.getFile() + ": " + reason(file));
            return ExitCode.USAGE;
        }
        err.println("sitrep: an internal fault; please report it with the lines below");
        e.printStackTrace(err);
        return ExitCode.SOFTWARE;
    }

    private static String reason(FileSystemException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        return e.getReason() == null ? "cannot be used" : e.getReason();
    }
}
