package dev.sitrep.internal.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sitrep.InputException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ModelFileTest {
    private static final byte[] SAVED = ModelFile.toBytes(2, out -> {
        out.putFloats(new float[] {1.5f, -2f});
        out.putList(List.of("Léogâne", ""), out::putString);
    });

    @Test
    void readsWhatWasWritten() {
        List<String> names = ModelFile.parse("m.bin", SAVED, 2, (in, version) -> {
            assertThat(version).isEqualTo(2);
            assertThat(in.getFloats()).containsExactly(1.5f, -2f);
            return in.getList(in::getString);
        });
        assertThat(names).containsExactly("Léogâne", "");
    }

    @Test
    void refusesALaterFormat() {
        assertThatThrownBy(() -> ModelFile.parse("m.bin", SAVED, 1, (in, version) -> version))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("m.bin: written by a later Sitrep");
    }

    @Test
    void refusesAFileThatWasCutShort() {
        byte[] cut = Arrays.copyOf(SAVED, SAVED.length - 3);
        assertThatThrownBy(() -> ModelFile.parse("m.bin", cut, 2, (in, version) -> version))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("damaged or cut short");
    }
}
