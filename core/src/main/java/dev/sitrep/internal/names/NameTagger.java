package dev.sitrep.internal.names;

import dev.sitrep.internal.geo.Gazetteer;
import dev.sitrep.internal.model.Models;
import dev.sitrep.internal.text.Lexicon;
import dev.sitrep.internal.text.Token;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the names of people, organisations and places: a structured perceptron (Collins 2002, section 2) over hashed
 * features, with one byte a weight.
 */
public final class NameTagger {
    public static final String FILE = "names.bin";
    public static final int VERSION = 1;

    private record Weights(byte[] features, float[] transitions) {}

    private final Weights weights;
    private final Lexicon lexicon;
    private final Gazetteer gazetteer;

    private NameTagger(Models models) {
        weights =
                models.load(FILE, VERSION, Weights.class, (in, version) -> new Weights(in.getBytes(), in.getFloats()));
        lexicon = Lexicon.of(models);
        gazetteer = Gazetteer.of(models);
    }

    public static NameTagger of(Models models) {
        return new NameTagger(models);
    }

    /** Where a feature's weights, one for each tag, start in a table of {@code size} weights. */
    public static int offset(int feature, int size) {
        return (int) ((Integer.toUnsignedLong(feature) * (size / Tags.COUNT)) >>> 32) * Tags.COUNT;
    }

    public List<Name> names(String text, List<Token> tokens) {
        NameFeatures features = new NameFeatures(tokens, lexicon, gazetteer);
        byte[] table = weights.features();
        float[] @Nullable [] scores = new float[tokens.size()][];
        int[] hashes = new int[NameFeatures.PER_TOKEN];
        for (int token = 0; token < scores.length; token++) {
            if (features.mayBeName(token)) {
                features.fill(token, false, hashes);
                float[] own = new float[Tags.COUNT];
                for (int hash : hashes) {
                    int offset = offset(hash, table.length);
                    for (int tag = 0; tag < Tags.COUNT; tag++) {
                        own[tag] += table[offset + tag];
                    }
                }
                scores[token] = own;
            }
        }
        return Tags.names(Tags.decode(scores, weights.transitions()), text, tokens);
    }
}
