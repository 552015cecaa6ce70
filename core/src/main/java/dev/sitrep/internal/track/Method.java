package dev.sitrep.internal.track;

import java.util.Locale;

/** The ways of tracking that can be chosen by name. */
public enum Method {
    /** The default: Sitrep's own. */
    SITREP,
    /** AP+Salience of Kedzie et al. 2015. */
    AP_SALIENCE,
    /** Their baseline of affinity propagation alone. */
    AP,
    /** Their baseline of single-linkage clustering. */
    HAC,
    /** Their baseline of salience alone. */
    RANK;

    /** The name that the command line takes. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
