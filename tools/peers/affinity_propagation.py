"""Clusters one problem with scikit-learn, for ClusteringBenchmark.

Usage: affinity_propagation.py FILE POINTS DAMPING ITERATIONS
FILE holds big-endian floats: the rows of the similarity matrix, then the preferences.
Prints four lines: the version, the seconds taken, the iterations made, and the exemplars.
"""

import sys
import time

import numpy as np
import sklearn
from sklearn.cluster import affinity_propagation

file, points, damping, limit = sys.argv[1:]
rows = np.fromfile(file, dtype=">f4").astype(float).reshape(-1, int(points))
start = time.process_time()
exemplars, _, iterations = affinity_propagation(
    rows[:-1],
    preference=rows[-1],
    damping=float(damping),
    max_iter=int(limit),
    copy=False,
    random_state=0,
    return_n_iter=True,
)
print(sklearn.__version__, time.process_time() - start, iterations, " ".join(map(str, exemplars)), sep="\n")
