package dev.sitrep.internal.server.outbound;

import dev.sitrep.InputException;
import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import inet.ipaddr.ipv4.IPv4Address;
import inet.ipaddr.ipv6.IPv6Address;
import java.net.InetAddress;
import java.util.List;

/** Decides which addresses the server may call: those of the public Internet, and those that the operator allows. */
public final class AddressGuard {
    /** From IANA's registries of special-purpose addresses (RFC 6890), with multicast and the reserved rest. */
    private static final List<IPAddress> SPECIAL = parse(List.of(
            "0.0.0.0/8",
            "10.0.0.0/8",
            "100.64.0.0/10",
            "127.0.0.0/8",
            "169.254.0.0/16",
            "172.16.0.0/12",
            "192.0.0.0/24",
            "192.0.2.0/24",
            "192.88.99.0/24",
            "192.168.0.0/16",
            "198.18.0.0/15",
            "198.51.100.0/24",
            "203.0.113.0/24",
            "224.0.0.0/3",
            "2001::/23",
            "2001:db8::/32",
            "2002::/16",
            "3fff::/20"));

    private static final IPAddress GLOBAL_IPV6 = parse("2000::/3");

    /** IPv6 addresses that stand for the IPv4 address in their last four bytes: mapped ones, and those of NAT64. */
    private static final List<IPAddress> TRANSLATED = parse(List.of("::ffff:0:0/96", "64:ff9b::/96"));

    private final List<IPAddress> allowed;

    /** {@code allowed} holds addresses such as 10.1.2.3 and ranges such as 10.0.0.0/8. */
    public AddressGuard(List<String> allowed) {
        this.allowed = parse(allowed);
    }

    boolean permits(InetAddress candidate) {
        byte[] bytes = candidate.getAddress();
        IPAddress written = bytes.length == IPv4Address.BYTE_COUNT ? new IPv4Address(bytes) : new IPv6Address(bytes);
        IPAddress address = isIn(TRANSLATED, written) ? written.toIPv6().getEmbeddedIPv4Address() : written;
        boolean isPublic = (address.isIPv4() || GLOBAL_IPV6.contains(address)) && !isIn(SPECIAL, address);
        return isPublic || isIn(allowed, address);
    }

    private static boolean isIn(List<IPAddress> ranges, IPAddress address) {
        return ranges.stream().anyMatch(range -> range.contains(address));
    }

    private static List<IPAddress> parse(List<String> ranges) {
        return ranges.stream().map(AddressGuard::parse).toList();
    }

    private static IPAddress parse(String range) {
        IPAddress address = range.isBlank() ? null : new IPAddressString(range.strip()).getAddress();
        if (address == null) {
            throw new InputException(
                    "\"" + range + "\" is not an address such as 10.1.2.3, or a range such as 10.0.0.0/8");
        }
        return address.isPrefixed() ? address.toPrefixBlock() : address;
    }
}
