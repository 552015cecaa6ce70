"""Prints the cases in core's cluster/peer-cases.jsonl: small problems with scikit-learn's and SciPy's answers."""

import json

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from sklearn.cluster import affinity_propagation

random = np.random.default_rng(1)


def blobs(points, centres):
    middles = random.normal(size=(centres, 5))
    return np.round(middles[random.integers(centres, size=points)] + 0.5 * random.normal(size=(points, 5)), 2)


def affinity_case(points, centres, quantile, damping, lean, limit=500):
    """The similarity of i to k is their negative squared distance plus `lean` times k's first coordinate."""
    x = blobs(points, centres)
    similarity = np.float32(-((x[:, None] - x[None]) ** 2).sum(axis=2) + lean * x[:, 0]).astype(float)
    preference = np.round(np.quantile(similarity, quantile) + random.normal(size=points), 3)
    exemplars, labels, iterations = affinity_propagation(
        similarity, preference=preference, damping=damping, max_iter=limit, random_state=0, return_n_iter=True
    )
    return {
        "method": "affinity",
        "points": x.tolist(),
        "lean": lean,
        "preference": preference.tolist(),
        "damping": damping,
        "limit": limit,
        "iterations": iterations,
        "exemplarOf": exemplars[labels].tolist(),
    }


def linkage_case(points, centres, distance):
    x = blobs(points, centres)
    labels = fcluster(linkage(x, "single", "cosine"), distance, "distance")
    return {"method": "linkage", "points": x.tolist(), "distance": distance, "labels": labels.tolist()}


for case in [
    affinity_case(5, 2, 0.5, 0.5, 0),
    affinity_case(30, 4, 0.5, 0.5, 0),
    affinity_case(60, 5, 0.9, 0.7, 0),
    affinity_case(100, 8, 0.0, 0.9, 0),
    affinity_case(120, 6, 0.5, 0.7, 1.5),
    affinity_case(150, 10, 0.5, 0.7, 0, limit=14),
    affinity_case(300, 20, 0.5, 0.7, 0),
    linkage_case(40, 4, 0.1),
    linkage_case(400, 15, 0.03),
]:
    print(json.dumps(case, separators=(",", ":")))
