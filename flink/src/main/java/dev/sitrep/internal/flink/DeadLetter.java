package dev.sitrep.internal.flink;

import java.util.Arrays;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.util.OutputTag;

/** A record that could not be used, with where it came from and why. */
public record DeadLetter(byte[] content, String origin, String cause) {
    static final OutputTag<DeadLetter> TAG = new OutputTag<>("dead letters", TypeInformation.of(DeadLetter.class));

    /** Kafka refuses a record over a megabyte by default, and the job would fail on it again after every restart. */
    static final int MOST_BYTES = 900_000;

    private static final int LONGEST_CAUSE = 1000;

    static DeadLetter of(byte[] content, String origin, String cause) {
        return new DeadLetter(
                Arrays.copyOf(content, Math.min(content.length, MOST_BYTES)),
                origin,
                cause.substring(0, Math.min(cause.length(), LONGEST_CAUSE)));
    }
}
