package dev.sitrep.internal.tools.bench;

import dev.sitrep.InputException;
import dev.sitrep.Sentence;
import dev.sitrep.internal.cluster.Cosines;
import dev.sitrep.internal.formats.DocumentReader;
import dev.sitrep.internal.lab.data.DataFiles;
import dev.sitrep.internal.model.Models;
import dev.sitrep.internal.semantic.Encoder;
import dev.sitrep.internal.semantic.VectorKind;
import dev.sitrep.internal.text.SentenceSplitter;
import dev.sitrep.internal.text.Tokenizer;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Problems for the clustering benchmarks, made from the sentences of Timeline17. */
final class NewsVectors {
    private static final List<String> STORIES =
            List.of("haiti", "h1n1", "egypt", "libya", "syria", "iraq", "finan", "mj");

    private NewsVectors() {}

    /** The first distinct vectors, story by story. Copies are left out, since scikit-learn settles them by chance. */
    static float[][] first(int count, Path data, VectorKind kind) {
        Encoder encoder = kind.encoder(Models.shipped());
        Set<String> seen = new HashSet<>();
        List<String> sentences = STORIES.stream()
                .flatMap(story -> new DocumentReader()
                        .readAll(DataFiles.find(data.resolve("timeline17"), story + ".jsonl")).stream())
                .flatMap(document -> SentenceSplitter.split(document).stream())
                .map(Sentence::text)
                .filter(text -> seen.add(Tokenizer.words(text).toString()))
                .limit(count)
                .toList();
        if (sentences.size() < count) {
            throw new InputException(data + ": Timeline17 has only " + sentences.size() + " distinct sentences");
        }
        return sentences.parallelStream().map(encoder::encode).toArray(float[][]::new);
    }

    /** The median cosine, plus a seeded spread that stands in for salience. */
    static float[] preferences(float[][] vectors) {
        Random random = new Random(1);
        float median = Cosines.median(vectors);
        float[] preference = new float[vectors.length];
        for (int i = 0; i < preference.length; i++) {
            preference[i] = (float) (median + 0.1 * random.nextGaussian());
        }
        return preference;
    }
}
