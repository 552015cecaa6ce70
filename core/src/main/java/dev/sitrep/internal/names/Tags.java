package dev.sitrep.internal.names;

import dev.sitrep.internal.text.Token;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tags of a sentence's tokens: 0 outside a name, and for each kind of name one for its first token and one for the rest. */
public final class Tags {
    public static final int COUNT = 1 + 2 * Name.Kind.values().length;

    private Tags() {}

    public static int of(Name.Kind kind, boolean first) {
        return 2 * kind.ordinal() + (first ? 1 : 2);
    }

    /**
     * The best valid sequence, by Viterbi's algorithm.
     *
     * @param scores for each token, each tag's score, or null if the token is outside every name
     * @param transitions the score of tag b after tag a, at {@code a * COUNT + b}
     */
    public static int[] decode(float[] @Nullable [] scores, float[] transitions) {
        byte[] back = new byte[scores.length * COUNT];
        float[] best = new float[COUNT];
        float[] next = new float[COUNT];
        Arrays.fill(best, 1, COUNT, Float.NEGATIVE_INFINITY);
        for (int token = 0; token < scores.length; token++) {
            float[] own = scores[token];
            Arrays.fill(next, Float.NEGATIVE_INFINITY);
            for (int tag = 0; tag < (own == null ? 1 : COUNT); tag++) {
                for (int before = 0; before < COUNT; before++) {
                    float score = best[before] + transitions[before * COUNT + tag] + (own == null ? 0 : own[tag]);
                    if (score > next[tag] && (!continues(tag) || before == tag || before == tag - 1)) {
                        next[tag] = score;
                        back[token * COUNT + tag] = (byte) before;
                    }
                }
            }
            System.arraycopy(next, 0, best, 0, COUNT);
        }
        int tag = 0;
        for (int other = 1; other < COUNT; other++) {
            tag = best[other] > best[tag] ? other : tag;
        }
        int[] tags = new int[scores.length];
        for (int token = scores.length - 1; token >= 0; token--) {
            tags[token] = tag;
            tag = back[token * COUNT + tag];
        }
        return tags;
    }

    static List<Name> names(int[] tags, String text, List<Token> tokens) {
        List<Name> names = new ArrayList<>();
        for (int first = 0; first < tags.length; first++) {
            if (tags[first] != 0 && !continues(tags[first])) {
                int end = first + 1;
                while (end < tags.length && continues(tags[end])) {
                    end++;
                }
                names.add(Name.of(text, tokens, Name.Kind.values()[tags[first] / 2], first, end));
            }
        }
        return List.copyOf(names);
    }

    private static boolean continues(int tag) {
        return tag > 0 && tag % 2 == 0;
    }
}
