package dev.sitrep.internal.lab.space;

import dev.sitrep.Document;
import dev.sitrep.InputException;
import dev.sitrep.Sentence;
import dev.sitrep.internal.lab.data.DataFiles;
import dev.sitrep.internal.lab.data.Manifest;
import dev.sitrep.internal.lab.data.Table;
import dev.sitrep.internal.model.Models;
import dev.sitrep.internal.semantic.Encoder;
import dev.sitrep.internal.semantic.VectorKind;
import dev.sitrep.internal.semantic.Vectors;
import dev.sitrep.internal.semantic.WordSpace;
import dev.sitrep.internal.semantic.WordVectors;
import dev.sitrep.internal.semantic.WtmfSpace;
import dev.sitrep.internal.text.SentenceSplitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Trains the two word spaces on the news and Wikipedia corpora. */
public final class SpaceTrainer {
    private static final int DIMENSIONS = 100;

    /** This many terms keep a space under 7 MB. */
    private static final int MOST_TERMS = 55_000;

    private static final int SVD_ITERATIONS = 10;

    /** WTMF learns from the sentences of a sample of paragraphs: each costs a solve in every iteration. */
    private static final int WTMF_PARAGRAPHS = 220_000;

    private static final int CHECKED_PARAGRAPHS = 2000;

    private final List<Path> corpora;
    private final Path out;
    private final long seed;
    private final Consumer<String> progress;
    private final Table table = new Table(
            "spaces",
            "space",
            "trained on",
            "terms",
            "occurrences covered",
            "MB",
            "mean change in a cosine from 8-bit storage",
            "largest change");

    public SpaceTrainer(Path data, Path out, long seed, Consumer<String> progress) {
        Path folder = data.resolve("corpora");
        this.corpora = List.of(DataFiles.find(folder, "news.jsonl"), DataFiles.find(folder, "wikipedia.jsonl"));
        this.out = out;
        this.seed = seed;
        this.progress = progress;
    }

    /** Trains and writes both spaces, and returns what pruning and quantising cost each. */
    public Table train() throws IOException {
        Random random = new Random(seed);
        List<String> paragraphs = trainLsa(random);
        trainWtmf(paragraphs, random);
        return table;
    }

    /** Returns a sample of the paragraphs, in random order, so that the corpora are read only once. */
    private List<String> trainLsa(Random random) throws IOException {
        TermCounter counter = new TermCounter();
        Reservoir sample = new Reservoir(WTMF_PARAGRAPHS, random);
        for (Path corpus : corpora) {
            progress.accept("Reading " + corpus);
            DataFiles.forEachJson(corpus, article -> {
                if (!article.path("text").isTextual()) {
                    throw new IllegalArgumentException("no \"text\"");
                }
                String text = article.path("text").asText();
                counter.add(text);
                text.lines().filter(line -> !line.isBlank()).forEach(sample::offer);
            });
        }
        TermCounter.Counts counts = commonest(counter);
        weigh(counts, count -> 1 + StrictMath.log(count));
        // Otherwise the longest articles would choose the dimensions.
        Arrays.stream(counts.byText().values()).forEach(Vectors::normalise);
        progress.accept("LSA: decomposing");
        TruncatedSvd svd = TruncatedSvd.of(counts.byText(), DIMENSIONS, SVD_ITERATIONS, random);
        Arrays.stream(svd.vectors()).forEach(Vectors::normalise);
        WordSpace space = new WordSpace(new WordVectors(counts.terms(), counts.idf(), svd.vectors()));
        manifest(counts)
                .setting("weighting", "(1 + ln tf) idf, each article of unit length")
                .setting("iterations", SVD_ITERATIONS)
                .write(out.resolve(WordSpace.FILE), WordSpace.FORMAT, space::write);
        List<String> paragraphs = sample.shuffled();
        report(VectorKind.LSA, WordSpace.FILE, space, counts, "articles", paragraphs);
        return paragraphs;
    }

    private void trainWtmf(List<String> paragraphs, Random random) throws IOException {
        TermCounter counter = new TermCounter();
        sentences(paragraphs).forEach(counter::add);
        TermCounter.Counts counts = commonest(counter);
        weigh(counts, count -> count);
        Factorisation factors = Factorisation.of(counts.byText(), DIMENSIONS, random, progress);
        WtmfSpace space = new WtmfSpace(
                new WordVectors(counts.terms(), counts.idf(), factors.words()),
                factors.whitening(),
                Factorisation.ABSENT_WEIGHT);
        manifest(counts)
                .setting("weighting", "tf idf")
                .setting("paragraphsSampled", paragraphs.size())
                .setting("absentWeight", Factorisation.ABSENT_WEIGHT)
                .setting("regularisation", Factorisation.REGULARISATION)
                .setting("iterations", Factorisation.ITERATIONS)
                .write(out.resolve(WtmfSpace.FILE), WtmfSpace.FORMAT, space::write);
        report(VectorKind.WTMF, WtmfSpace.FILE, space, counts, "sentences", paragraphs);
    }

    private TermCounter.Counts commonest(TermCounter counter) {
        TermCounter.Counts counts = counter.commonest(MOST_TERMS);
        if (counts.terms().size() < DIMENSIONS) {
            throw new InputException(corpora.get(0).getParent() + ": too little text: a space of " + DIMENSIONS
                    + " dimensions needs as many words that are in " + TermCounter.FEWEST_TEXTS
                    + " texts or more, and there are " + counts.terms().size());
        }
        return counts;
    }

    /** Replaces each count by a function of it times the term's inverse document frequency. */
    private static void weigh(TermCounter.Counts counts, DoubleUnaryOperator termWeight) {
        SparseMatrix matrix = counts.byText();
        for (int row = 0; row < matrix.height(); row++) {
            float[] values = matrix.values()[row];
            for (int i = 0; i < values.length; i++) {
                values[i] = (float) (termWeight.applyAsDouble(values[i]) * counts.idf()[matrix.columns()[row][i]]);
            }
        }
    }

    private Manifest manifest(TermCounter.Counts counts) throws IOException {
        Manifest manifest = new Manifest(seed);
        for (Path corpus : corpora) {
            manifest.input(corpus);
        }
        return manifest.setting("dimensions", DIMENSIONS)
                .setting("texts", counts.byText().height())
                .setting("terms", counts.terms().size());
    }

    /** Compares the space as trained with the space as stored, on the cosine of each sentence with the next. */
    private void report(
            VectorKind kind,
            String file,
            Encoder exact,
            TermCounter.Counts counts,
            String unit,
            List<String> paragraphs)
            throws IOException {
        Encoder stored = kind.encoder(Models.in(out));
        List<String> sentences = sentences(paragraphs.subList(0, Math.min(CHECKED_PARAGRAPHS, paragraphs.size())))
                .toList();
        var changes = IntStream.range(1, sentences.size())
                .mapToDouble(i -> Math.abs(cosine(exact, sentences, i) - cosine(stored, sentences, i)))
                .summaryStatistics();
        table.row(
                kind.toString(),
                Table.number(counts.byText().height(), 0) + " " + unit,
                Table.number(counts.terms().size(), 0),
                Table.number(100 * counts.coverage(), 1) + "%",
                Table.number(Files.size(out.resolve(file)) / 1e6, 1),
                Table.number(changes.getAverage(), 4),
                Table.number(changes.getMax(), 4));
    }

    private static float cosine(Encoder encoder, List<String> sentences, int second) {
        return Vectors.dot(encoder.encode(sentences.get(second - 1)), encoder.encode(sentences.get(second)));
    }

    private static Stream<String> sentences(List<String> paragraphs) {
        return paragraphs.stream()
                .flatMap(text ->
                        SentenceSplitter.split(Document.ofText(text).id("").build()).stream())
                .map(Sentence::text);
    }
}
