package dev.sitrep.internal.server.api;

import dev.sitrep.InputException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where the server listens, and who may come in.
 *
 * @param port 0 for any that is free
 * @param token what every request must show, if there is one
 * @param names the host names by which the server is reached, besides "localhost" and its IP addresses
 */
public record Access(String host, int port, @Nullable String token, List<String> names) {
    private static final Pattern TOKEN = Pattern.compile("[!-~]{16,}");

    /** Checks that a server without a token stays on loopback. */
    public Access {
        if (port < 0 || port > 65_535) {
            throw new InputException("--port must be from 0 to 65535, not " + port);
        }
        if (token != null && !TOKEN.matcher(token).matches()) {
            throw new InputException("a token needs at least 16 characters, all ASCII and none of them a space");
        }
        if (!address(host).isLoopbackAddress() && token == null) {
            throw new InputException(
                    "listening on " + host + " would let other machines in: set SITREP_TOKEN or --token");
        }
        names = names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    }

    private static InetAddress address(String host) {
        try {
            return InetAddress.getAllByName(host)[0];
        } catch (UnknownHostException e) {
            throw new InputException("--host " + host + " is not an address of this machine", e);
        }
    }

    @Override
    public String toString() {
        return "Access[" + host + ":" + port + "]";
    }
}
