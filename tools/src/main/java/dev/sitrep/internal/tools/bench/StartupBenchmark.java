package dev.sitrep.internal.tools.bench;

import dev.sitrep.internal.formats.DocumentReader;
import dev.sitrep.internal.lab.data.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Times the first update on the Haiti example beside the first line of sumy's command on the same text.
 *
 * <p>Usage, from the root of a built repository: {@code StartupBenchmark PYTHON [PAGE]}.
 */
public final class StartupBenchmark {
    private static final int ROUNDS = 7;
    private static final Path EXAMPLE = Path.of("examples", "haiti-earthquake.jsonl");

    private StartupBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length < 1 || args.length > 2) {
            System.err.println("usage: StartupBenchmark PYTHON [PAGE]");
            System.exit(2);
        }
        Path text = Files.createTempFile("sitrep-haiti", ".txt");
        text.toFile().deleteOnExit();
        Files.write(
                text,
                new DocumentReader()
                        .readAll(EXAMPLE).stream()
                                .map(article -> article.text() + "\n")
                                .toList());
        var peer = new ProcessBuilder(
                args[0], "-B", "tools/peers/sumy_command.py", "lex-rank", "--length=10", "--file=" + text);
        Launcher launcher = new Launcher(Path.of(".", "sitrep"));
        String[] event = {"--query=haiti earthquake", "--type=earthquake"};
        double[][] seconds = new double[2][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            seconds[0][round] = Launcher.time(peer).firstLine();
            seconds[1][round] = launcher.track("", EXAMPLE, event).firstLine();
        }
        Table table =
                new Table("start-up", "command", "seconds to the first line, median of " + ROUNDS, "against sumy");
        List<String> names = List.of("`sumy lex-rank`", "`./sitrep track`");
        for (int i = 0; i < names.size(); i++) {
            table.row(
                    names.get(i),
                    Table.number(median(seconds[i]), 2),
                    Table.number(median(seconds[i]) / median(seconds[0]), 2));
        }
        System.out.print(table);
        if (args.length == 2) {
            table.writeInto(Path.of(args[1]));
        }
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
