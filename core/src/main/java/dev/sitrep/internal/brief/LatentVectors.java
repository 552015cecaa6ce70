package dev.sitrep.internal.brief;

import dev.sitrep.internal.model.Models;
import dev.sitrep.internal.semantic.Vectors;
import dev.sitrep.internal.semantic.WordSpace;
import java.util.HashMap;
import java.util.Map;

/** Embra's sentence vectors (section 3.1): the mean of the words' vectors in the LSA space, scaled to unit length. */
final class LatentVectors {
    private final Models models;
    private final Map<String, float[]> vectors = new HashMap<>();

    LatentVectors(Models models) {
        this.models = models;
    }

    float[] of(String text) {
        return vectors.computeIfAbsent(
                text, key -> Vectors.normalise(WordSpace.lsa(models).meanOfWords(key)));
    }

    float[] of(Extract extract) {
        return of(extract.text());
    }

    double cosine(Extract a, Extract b) {
        return Vectors.dot(of(a), of(b));
    }
}
