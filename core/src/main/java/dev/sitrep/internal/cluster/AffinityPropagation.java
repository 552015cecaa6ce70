package dev.sitrep.internal.cluster;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Affinity propagation (Frey and Dueck 2007), as section 3.3 of Kedzie et al. (2015) uses it: chooses exemplars so as to
 * maximise the sum of their preferences and of every other point's similarity to its exemplar.
 *
 * <p>The stopping rule and the last refinement of the exemplars are scikit-learn's. The original adds random noise to
 * break ties; here exact copies are merged and other ties go to the earlier point, so that every run agrees.
 */
public final class AffinityPropagation {
    /** The most distinct vectors that are clustered in one piece: their similarities take 100 MB. */
    public static final int DENSE_LIMIT = 5000;

    /** The search has converged when the exemplars have been the same for this many iterations. */
    private static final int STABLE_ITERATIONS = 15;

    /** The last point's preference is lowered by this share of a typical value, which is below a float's precision. */
    private static final double TIE_BREAK = 1e-8;

    private final double damping;
    private final int maxIterations;

    private AffinityPropagation(int points, float[] preference, double damping, int maxIterations) {
        if (preference.length != points) {
            throw new IllegalArgumentException(preference.length + " preferences for " + points + " points");
        }
        if (!(damping >= 0.5 && damping < 1)) {
            throw new IllegalArgumentException("damping must be at least 0.5 and below 1, not " + damping);
        }
        if (maxIterations < 1) {
            throw new IllegalArgumentException("at least one iteration is needed, not " + maxIterations);
        }
        for (float value : preference) {
            if (!Float.isFinite(value)) {
                throw new IllegalArgumentException("a preference must be a finite number, not " + value);
            }
        }
        this.damping = damping;
        this.maxIterations = maxIterations;
    }

    /**
     * Clusters points given all their similarities, which are left as they were.
     *
     * @param similarity how well point k would stand for point i, at {@code [i][k]}; finite, and not necessarily
     *     symmetric. Points whose rows are equal, diagonal included, are copies and always share a cluster
     * @param preference for each point, the gain from making it an exemplar, on the scale of the similarities
     * @param damping the share of each message that an iteration keeps, from 0.5 to below 1
     */
    public static Clustering cluster(float[][] similarity, float[] preference, double damping, int maxIterations) {
        var search = new AffinityPropagation(similarity.length, preference, damping, maxIterations);
        Copies copies = new Copies(similarity, preference);
        int[] kept = copies.kept();
        float[][] distinct = similarity;
        if (kept.length < similarity.length) {
            distinct =
                    Arrays.stream(kept).mapToObj(i -> pick(similarity[i], kept)).toArray(float[][]::new);
        }
        return copies.expand(search.run(distinct, copies.weights(), pick(preference, kept)));
    }

    /**
     * Clusters any number of points by cosine, in bounded memory. Up to {@link #DENSE_LIMIT} distinct vectors this is
     * {@link #cluster}. More are first divided into neighbourhoods that are clustered apart, and then each point joins
     * the nearest of all the exemplars.
     */
    public static Clustering clusterVectors(
            float[][] unitVectors, float[] preference, double damping, int maxIterations) {
        return clusterVectors(unitVectors, preference, damping, maxIterations, DENSE_LIMIT);
    }

    /** The same, with neighbourhoods of at most {@code denseLimit} vectors. */
    public static Clustering clusterVectors(
            float[][] unitVectors, float[] preference, double damping, int maxIterations, int denseLimit) {
        var search = new AffinityPropagation(unitVectors.length, preference, damping, maxIterations);
        Copies copies = new Copies(unitVectors, preference);
        float[][] distinct = pick(unitVectors, copies.kept());
        float[] preferred = pick(preference, copies.kept());
        return copies.expand(
                distinct.length <= denseLimit
                        ? search.run(Cosines.matrix(distinct), copies.weights(), preferred)
                        : search.runInParts(distinct, copies.weights(), preferred, denseLimit));
    }

    private Clustering runInParts(float[][] vectors, int[] weights, float[] preference, int denseLimit) {
        IntStream.Builder found = IntStream.builder();
        boolean converged = true;
        for (int[] part : Neighbourhoods.of(vectors, denseLimit)) {
            int[] partWeights = Arrays.stream(part).map(i -> weights[i]).toArray();
            Clustering clustering = run(Cosines.matrix(pick(vectors, part)), partWeights, pick(preference, part));
            Arrays.stream(clustering.exemplars()).forEach(i -> found.add(part[i]));
            converged &= clustering.converged();
        }
        int[] exemplars = found.build().sorted().toArray();
        int[] exemplarOf = Arrays.stream(Cosines.nearest(vectors, pick(vectors, exemplars)))
                .map(nearest -> exemplars[nearest])
                .toArray();
        Arrays.stream(exemplars).forEach(k -> exemplarOf[k] = k);
        return new Clustering(exemplarOf, converged);
    }

    private Clustering run(float[][] similarity, int[] weights, float[] given) {
        int n = similarity.length;
        if (n < 2) {
            return new Clustering(new int[n], true);
        }
        double[] preference = new double[n];
        double scale = IntStream.range(0, n)
                        .mapToDouble(i -> Math.abs(given[i]) + Math.abs(similarity[i][(i + 1) % n]))
                        .sum()
                / n;
        for (int i = 0; i < n; i++) {
            preference[i] =
                    given[i] + (weights[i] - 1.0) * similarity[i][i] - TIE_BREAK * (scale > 0 ? scale : 1) * i / n;
        }
        Messages messages = new Messages(similarity, weights, preference, damping);
        int[] exemplars = {};
        int stable = 0;
        boolean converged = false;
        for (int done = 0; done < maxIterations && !converged; done++) {
            messages.iterate();
            int[] latest =
                    IntStream.range(0, n).filter(k -> messages.evidence(k) > 0).toArray();
            stable = Arrays.equals(latest, exemplars) ? stable + 1 : 1;
            exemplars = latest;
            converged = done >= STABLE_ITERATIONS && stable >= STABLE_ITERATIONS && exemplars.length > 0;
        }
        // With no exemplar at all, every point joins one cluster, whose best member the refinement then finds.
        int[] first = exemplars.length == 0 ? new int[n] : assign(similarity, exemplars);
        return new Clustering(assign(similarity, refine(similarity, weights, preference, first)), converged);
    }

    private static int[] assign(float[][] similarity, int[] exemplars) {
        int[] exemplarOf = new int[similarity.length];
        for (int i = 0; i < exemplarOf.length; i++) {
            float[] row = similarity[i];
            exemplarOf[i] = Members.best(exemplars, k -> row[k]);
        }
        Arrays.stream(exemplars).forEach(k -> exemplarOf[k] = k);
        return exemplarOf;
    }

    /** The member of each cluster that would serve it best. */
    private static int[] refine(float[][] similarity, int[] weights, double[] preference, int[] exemplarOf) {
        double[] gain = preference.clone();
        List<int[]> clusters = Members.groups(exemplarOf);
        for (int[] members : clusters) {
            for (int i : members) {
                for (int k : members) {
                    gain[k] += i == k ? 0 : (double) weights[i] * similarity[i][k];
                }
            }
        }
        return clusters.stream()
                .mapToInt(members -> Members.best(members, k -> gain[k]))
                .sorted()
                .toArray();
    }

    private static float[] pick(float[] values, int[] places) {
        float[] picked = new float[places.length];
        for (int i = 0; i < places.length; i++) {
            picked[i] = values[places[i]];
        }
        return picked;
    }

    private static float[][] pick(float[][] vectors, int[] places) {
        return Arrays.stream(places).mapToObj(i -> vectors[i]).toArray(float[][]::new);
    }
}
