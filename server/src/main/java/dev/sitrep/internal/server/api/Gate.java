package dev.sitrep.internal.server.api;

import dev.sitrep.internal.server.store.Documents;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpStatus;
import io.javalin.http.UnauthorizedResponse;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What every request passes first: the checks of its Host, its Origin and its token. */
final class Gate {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
            + " connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    private static final Pattern HOST = Pattern.compile("(\\[[0-9a-f:.]+]|[^:\\[\\]/@]+)(?::\\d{1,5})?");
    private static final Pattern IP_ADDRESS = Pattern.compile("\\[.*]|\\d+\\.\\d+\\.\\d+\\.\\d+");
    private static final Pattern ORIGIN = Pattern.compile("https?://(.+)");
    private static final String SESSION = Api.ROOT + "/session";
    private static final Duration SESSION_LENGTH = Duration.ofDays(30);

    private final Access access;

    Gate(Access access) {
        this.access = access;
    }

    void register(RoutesConfig routes) {
        routes.before(this::check);
        routes.post(SESSION, this::signIn);
        routes.delete(SESSION, context -> setCookie(context, "", Duration.ZERO));
    }

    private void check(Context context) {
        context.header("Content-Security-Policy", POLICY)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Cross-Origin-Resource-Policy", "same-origin")
                .header("Cache-Control", "no-store");
        String host =
                Objects.requireNonNullElse(context.header("Host"), "localhost").toLowerCase(Locale.ROOT);
        if (!isOurs(host)) {
            throw new ForbiddenResponse(
                    "this server does not go by that host name; the operator can add it with --name");
        }
        String origin = context.header("Origin");
        if (origin != null && !isSameOrigin(origin.toLowerCase(Locale.ROOT), host)) {
            throw new ForbiddenResponse("requests from another site's pages are refused");
        }
        if (Page.holds(context.path()) || context.path().equals("/healthz")) {
            return;
        }
        // An image or a script on another site's page sends no Origin.
        if (Set.of("cross-site", "same-site").contains(String.valueOf(context.header("Sec-Fetch-Site")))) {
            throw new ForbiddenResponse("requests from another site's pages are refused");
        }
        if (!isAdmitted(context)) {
            // A browser would answer a challenge for a password with a dialog of its own, over the page's.
            boolean feedReader = context.path().endsWith(".atom");
            context.header("WWW-Authenticate", (feedReader ? "Basic" : "Bearer") + " realm=\"Sitrep\"");
            throw new UnauthorizedResponse("this server needs its token, as \"Authorization: Bearer TOKEN\"");
        }
    }

    /** Only a name can be made to lead here by someone else's DNS, so an IP address is always in order. */
    private boolean isOurs(String hostAndPort) {
        Matcher host = HOST.matcher(hostAndPort);
        if (!host.matches()) {
            return false;
        }
        String name = host.group(1);
        return name.equals("localhost")
                || IP_ADDRESS.matcher(name).matches()
                || name.equalsIgnoreCase(access.host())
                || access.names().contains(name);
    }

    private static boolean isSameOrigin(String origin, String host) {
        Matcher parts = ORIGIN.matcher(origin);
        return parts.matches() && parts.group(1).equals(host);
    }

    private boolean isAdmitted(Context context) {
        String token = access.token();
        return token == null
                || isSame(shownToken(context), token)
                || isSame(context.cookie(cookieName(context)), session(token));
    }

    /** A bearer token, or the password of basic authentication, which is all that many feed readers can send. */
    private static @Nullable String shownToken(Context context) {
        String[] parts = Objects.requireNonNullElse(context.header("Authorization"), "")
                .strip()
                .split("\\s+", 2);
        if (parts.length < 2) {
            return null;
        }
        if (!parts[0].equalsIgnoreCase("Basic")) {
            return parts[0].equalsIgnoreCase("Bearer") ? parts[1] : null;
        }
        try {
            String credentials = new String(Base64.getDecoder().decode(parts[1]), StandardCharsets.UTF_8);
            return credentials.substring(credentials.indexOf(':') + 1);
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    /** Compares digests, so that the time taken tells nothing. */
    private static boolean isSame(@Nullable String shown, String secret) {
        return shown != null && MessageDigest.isEqual(Documents.digest(shown), Documents.digest(secret));
    }

    /** Trades the token for a cookie that scripts cannot read. It does not give the token away, and ends with it. */
    private void signIn(Context context) {
        String token = access.token();
        setCookie(context, token == null ? "" : session(token), SESSION_LENGTH);
    }

    private static String session(String token) {
        return HexFormat.of().formatHex(Documents.digest("session " + token));
    }

    private static void setCookie(Context context, String value, Duration age) {
        String secure = String.valueOf(context.header("Origin")).startsWith("https:") ? "; Secure" : "";
        context.status(HttpStatus.NO_CONTENT)
                .header(
                        "Set-Cookie",
                        cookieName(context) + "=" + value + "; Path=/; HttpOnly; SameSite=Strict; Max-Age="
                                + age.toSeconds() + secure);
    }

    /** Cookies know no ports, so two servers on one machine need two names. */
    private static String cookieName(Context context) {
        return "sitrep-" + context.req().getLocalPort();
    }
}
