package dev.sitrep.internal.tools.bench;

import dev.sitrep.internal.cluster.AffinityPropagation;
import dev.sitrep.internal.cluster.Clustering;
import dev.sitrep.internal.lab.data.Table;
import dev.sitrep.internal.semantic.VectorKind;
import dev.sitrep.internal.semantic.Vectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Clusters one batch of 100,000 sentences, and measures on 15,000 what clustering in parts loses against one piece.
 *
 * <p>Usage, with {@code -Xmx2g}: {@code LargeBatchBenchmark DATA minilm|lsa|wtmf [PAGE]}.
 */
public final class LargeBatchBenchmark {
    private static final int LARGE = 100_000;

    /** About the most that fits in one piece in a 2 GB heap. */
    private static final int COMPARED = 15_000;

    private final Table table = new Table(
            "large-batch",
            "sentences",
            "largest part",
            "processor seconds",
            "clusters",
            "net similarity a sentence",
            "one piece's exemplars also chosen");

    private LargeBatchBenchmark() {}

    public static void main(String[] args) throws IOException {
        if (args.length < 2 || args.length > 3) {
            System.err.println("usage: LargeBatchBenchmark DATA minilm|lsa|wtmf [PAGE]");
            System.exit(2);
        }
        float[][] all =
                NewsVectors.first(LARGE, Path.of(args[0]), VectorKind.valueOf(args[1].toUpperCase(Locale.ROOT)));
        float[][] some = Arrays.copyOf(all, COMPARED);
        var benchmark = new LargeBatchBenchmark();
        int[] dense = benchmark.measure(some, COMPARED, null);
        benchmark.measure(some, AffinityPropagation.DENSE_LIMIT, dense);
        // As many parts as the large batch has.
        benchmark.measure(some, AffinityPropagation.DENSE_LIMIT * COMPARED / LARGE, dense);
        benchmark.measure(all, AffinityPropagation.DENSE_LIMIT, null);
        System.out.print(benchmark.table);
        if (args.length == 3) {
            benchmark.table.writeInto(Path.of(args[2]));
        }
    }

    private int[] measure(float[][] vectors, int largestPart, int @Nullable [] dense) {
        float[] preference = NewsVectors.preferences(vectors);
        double start = processorSeconds();
        Clustering clustering = AffinityPropagation.clusterVectors(
                vectors, preference, ClusteringBenchmark.DAMPING, ClusteringBenchmark.MAX_ITERATIONS, largestPart);
        double seconds = processorSeconds() - start;
        int[] exemplarOf = clustering.exemplarOf();
        double net = IntStream.range(0, vectors.length)
                .mapToDouble(i -> exemplarOf[i] == i ? preference[i] : Vectors.dot(vectors[i], vectors[exemplarOf[i]]))
                .sum();
        int[] exemplars = clustering.exemplars();
        table.row(
                Table.number(vectors.length, 0),
                Table.number(largestPart, 0),
                Table.number(seconds, 1),
                Table.number(exemplars.length, 0),
                Table.number(net / vectors.length, 4),
                dense == null
                        ? "-"
                        : Table.number(100.0 * ClusteringBenchmark.shared(dense, exemplars) / dense.length, 0) + "%");
        return exemplars;
    }

    static double processorSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() / 1e3;
    }
}
