package dev.sitrep.internal.lab.trec;

import java.time.Instant;

/** Parses the cells of NIST's files, with messages that name the column. */
final class Columns {
    private Columns() {}

    /** Splits a row of tab-separated cells. The last takes the rest of the line. */
    static String[] split(String line, int count) {
        String[] cells = line.split("\t", count);
        if (cells.length < count) {
            throw new IllegalArgumentException("expected " + count + " columns between tabs, found " + cells.length);
        }
        for (int i = 0; i < count - 1; i++) {
            cells[i] = cells[i].strip();
        }
        return cells;
    }

    static int count(String cell, String what) {
        if (!cell.matches("\\d{1,9}")) {
            throw new IllegalArgumentException(what + " must be a whole number, 0 or more, not \"" + cell + "\"");
        }
        return Integer.parseInt(cell);
    }

    static double number(String cell, String what) {
        if (!cell.matches("-?\\d{1,9}(\\.\\d+)?")) {
            throw new IllegalArgumentException(what + " must be a number, not \"" + cell + "\"");
        }
        return Double.parseDouble(cell);
    }

    static Instant time(String cell, String what) {
        if (!cell.matches("\\d{1,11}(\\.\\d+)?")) {
            throw new IllegalArgumentException(what + " must be seconds since 1970, not \"" + cell + "\"");
        }
        return Instant.ofEpochSecond((long) Double.parseDouble(cell));
    }
}
