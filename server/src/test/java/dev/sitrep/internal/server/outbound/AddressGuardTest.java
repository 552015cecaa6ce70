package dev.sitrep.internal.server.outbound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sitrep.InputException;
import inet.ipaddr.IPAddressString;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only asks the guard's opinion: no address here is looked up or called. */
class AddressGuardTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "127.0.0.1", "0.0.0.0", "10.1.2.3", "172.31.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1",
                        "224.0.0.1", "255.255.255.255",
                "::", "::1", "fe80::1", "fd12::1", "ff02::1", "::ffff:127.0.0.1", "::10.1.2.3", "64:ff9b::10.1.2.3",
                        "2002:a01:203::1"
            })
    void refusesWhatIsNotPublic(String address) {
        assertThat(permits(List.of(), address)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"11.0.0.1", "172.32.0.1", "100.128.0.1", "2400::1", "64:ff9b::11.0.0.1"})
    void permitsWhatIsPublic(String address) {
        assertThat(permits(List.of(), address)).isTrue();
    }

    @Test
    void permitsWhatTheOperatorAllowsAndNoMore() {
        assertThat(permits(List.of("10.1.0.7/16", "::1"), "10.1.2.3")).isTrue();
        assertThat(permits(List.of("10.1.0.7/16", "::1"), "::1")).isTrue();
        assertThat(permits(List.of("10.1.0.7/16", "::1"), "10.2.2.3")).isFalse();
        assertThatThrownBy(() -> new AddressGuard(List.of("intranet"))).isInstanceOf(InputException.class);
    }

    private static boolean permits(List<String> allowed, String address) {
        return new AddressGuard(allowed)
                .permits(new IPAddressString(address).getAddress().toInetAddress());
    }
}
