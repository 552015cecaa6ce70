package dev.sitrep.internal.semantic;

import java.util.Arrays;

/** Arithmetic on dense vectors. Sums are taken in a fixed order, so results repeat exactly. */
public final class Vectors {
    private Vectors() {}

    /** The dot product, which for an {@link Encoder}'s vectors is their cosine. */
    public static float dot(float[] a, float[] b) {
        if (a.length != b.length) {
            throw new IllegalArgumentException("vectors of " + a.length + " and " + b.length + " dimensions");
        }
        // The compiler may not reorder a float sum; four separate ones keep the processor's adders busy.
        float s0 = 0;
        float s1 = 0;
        float s2 = 0;
        float s3 = 0;
        int i = 0;
        for (; i < a.length - 3; i += 4) {
            s0 += a[i] * b[i];
            s1 += a[i + 1] * b[i + 1];
            s2 += a[i + 2] * b[i + 2];
            s3 += a[i + 3] * b[i + 3];
        }
        for (; i < a.length; i++) {
            s0 += a[i] * b[i];
        }
        return (s0 + s1) + (s2 + s3);
    }

    /** Adds {@code weight} times {@code vector} to {@code sum}. */
    public static void addTo(float[] sum, float weight, float[] vector) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += weight * vector[i];
        }
    }

    /** Sets {@code sum} to the sum of each weight times its vector: a row of a matrix product. */
    public static void combine(float[] weights, float[][] vectors, float[] sum) {
        Arrays.fill(sum, 0);
        int k = 0;
        for (; k < weights.length - 3; k += 4) {
            addFour(sum, weights, vectors, k);
        }
        for (; k < weights.length; k++) {
            addTo(sum, weights[k], vectors[k]);
        }
    }

    /** The compiler turns this shape of loop into vector instructions, and it writes {@code sum} a quarter as often. */
    private static void addFour(float[] sum, float[] weights, float[][] vectors, int k) {
        float wa = weights[k];
        float wb = weights[k + 1];
        float wc = weights[k + 2];
        float wd = weights[k + 3];
        float[] a = vectors[k];
        float[] b = vectors[k + 1];
        float[] c = vectors[k + 2];
        float[] d = vectors[k + 3];
        for (int i = 0; i < sum.length; i++) {
            sum[i] += (wa * a[i] + wb * b[i]) + (wc * c[i] + wd * d[i]);
        }
    }

    /** Scales {@code vector} in place to unit length, unless it is all zero, and returns it. */
    public static float[] normalise(float[] vector) {
        double length = Math.sqrt(dot(vector, vector));
        if (length > 0) {
            for (int i = 0; i < vector.length; i++) {
                vector[i] = (float) (vector[i] / length);
            }
        }
        return vector;
    }
}
