/**
 * Sitrep's public API. Everything here stays supported; everything under {@code dev.sitrep.internal} may change in any
 * release.
 */
package dev.sitrep;
