/**
 * The default tracking method. It keeps the three stages of Kedzie et al. 2015: a salience from the wording alone, a
 * shortlist in place of clustering, and a last stage that tells a sentence if the information that it is expected to
 * add is worth its length. That expectation is learned from assessors' matches, in the states that the method itself
 * reaches (the dataset aggregation of Ross et al. 2011).
 */
package dev.sitrep.internal.news;
