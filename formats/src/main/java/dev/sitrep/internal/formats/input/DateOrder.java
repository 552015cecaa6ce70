package dev.sitrep.internal.formats.input;

/** Which comes first in a date such as 03/04/2020. */
public enum DateOrder {
    DMY,
    MDY
}
