package dev.sitrep.internal.tools.bench;

import dev.sitrep.internal.cluster.AffinityPropagation;
import dev.sitrep.internal.cluster.Cosines;
import dev.sitrep.internal.lab.data.Table;
import dev.sitrep.internal.semantic.VectorKind;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Times affinity propagation beside scikit-learn's, on the MiniLM cosines of real sentences.
 *
 * <p>Usage, from the repository's root: {@code ClusteringBenchmark DATA PYTHON [PAGE]}. Each side is timed in processor
 * time over one whole call, which for both includes setting up and the last refinement.
 */
public final class ClusteringBenchmark {
    static final double DAMPING = 0.7;
    static final int MAX_ITERATIONS = 500;

    private static final Path PEER = Path.of("tools", "peers", "affinity_propagation.py");

    private ClusteringBenchmark() {}

    private record Peer(String version, double seconds, int iterations, int[] exemplars) {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length < 2 || args.length > 3) {
            System.err.println("usage: ClusteringBenchmark DATA PYTHON [PAGE]");
            System.exit(2);
        }
        float[][] vectors = NewsVectors.first(5000, Path.of(args[0]), VectorKind.MINILM);
        Table table = new Table(
                "affinity-propagation",
                "points",
                "peer",
                "iterations",
                "peer, ms an iteration",
                "Sitrep, ms an iteration",
                "times faster",
                "exemplars: peer's, Sitrep's, shared");
        for (int points : new int[] {2000, 5000}) {
            compare(Arrays.copyOf(vectors, points), args[1], table);
        }
        System.out.print(table);
        if (args.length == 3) {
            table.writeInto(Path.of(args[2]));
        }
    }

    private static void compare(float[][] vectors, String python, Table table)
            throws IOException, InterruptedException {
        float[][] similarity = Cosines.matrix(vectors);
        float[] preference = NewsVectors.preferences(vectors);
        // The first call also pays for compiling the code.
        int[] exemplars = AffinityPropagation.cluster(similarity, preference, DAMPING, MAX_ITERATIONS)
                .exemplars();
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        AffinityPropagation.cluster(similarity, preference, DAMPING, MAX_ITERATIONS);
        double seconds = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
        Peer peer = runPeer(python, similarity, preference);
        table.row(
                Table.number(vectors.length, 0),
                "scikit-learn " + peer.version(),
                String.valueOf(peer.iterations()),
                Table.number(1000 * peer.seconds() / peer.iterations(), 1),
                Table.number(1000 * seconds / peer.iterations(), 1),
                Table.number(peer.seconds() / seconds, 1),
                peer.exemplars().length + ", " + exemplars.length + ", " + shared(exemplars, peer.exemplars()));
    }

    /** How many values two sorted arrays have in common. */
    static long shared(int[] some, int[] others) {
        return Arrays.stream(some)
                .filter(value -> Arrays.binarySearch(others, value) >= 0)
                .count();
    }

    private static Peer runPeer(String python, float[][] similarity, float[] preference)
            throws IOException, InterruptedException {
        Path problem = Files.createTempFile("sitrep-similarity", ".f32");
        try {
            try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(problem)))) {
                for (float[] row : similarity) {
                    write(row, out);
                }
                write(preference, out);
            }
            Process process = new ProcessBuilder(
                            Stream.of(python, PEER, problem, preference.length, DAMPING, MAX_ITERATIONS)
                                    .map(String::valueOf)
                                    .toList())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            List<String> lines =
                    process.inputReader(StandardCharsets.UTF_8).lines().toList();
            if (process.waitFor() != 0) {
                throw new IOException(
                        PEER + " failed: it needs scikit-learn, and to be run from the repository's root");
            }
            return new Peer(
                    lines.get(0),
                    Double.parseDouble(lines.get(1)),
                    Integer.parseInt(lines.get(2)),
                    Arrays.stream(lines.get(3).split(" "))
                            .mapToInt(Integer::parseInt)
                            .toArray());
        } finally {
            Files.delete(problem);
        }
    }

    private static void write(float[] values, DataOutputStream out) throws IOException {
        for (float value : values) {
            out.writeFloat(value);
        }
    }
}
