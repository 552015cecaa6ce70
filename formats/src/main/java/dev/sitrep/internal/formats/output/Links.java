package dev.sitrep.internal.formats.output;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides which of a source's addresses may become links. */
public final class Links {
    private static final Pattern WEB = Pattern.compile("(?i)https?://(?:[^/?#\\s]*@)?([^/?#:@\\s\\\\]+)");
    private static final String KEPT = "-._~:/?#@!$&*+,;=%";

    private Links() {}

    /** The address if it is http or https, with quotes, brackets, spaces and all but ASCII percent-encoded. */
    public static Optional<String> safe(@Nullable String url) {
        if (url == null || host(url).isEmpty()) {
            return Optional.empty();
        }
        StringBuilder link = new StringBuilder();
        for (byte b : url.strip().getBytes(StandardCharsets.UTF_8)) {
            if (b > 0 && (Character.isLetterOrDigit(b) || KEPT.indexOf(b) >= 0)) {
                link.append((char) b);
            } else {
                link.append('%').append(HexFormat.of().withUpperCase().toHexDigits(b));
            }
        }
        return Optional.of(link.toString());
    }

    /** The host of an http or https address, without "www.". */
    public static Optional<String> host(@Nullable String url) {
        Matcher web = WEB.matcher(url == null ? "" : url.strip());
        return web.lookingAt()
                ? Optional.of(web.group(1).toLowerCase(Locale.ROOT).replaceFirst("^www\\.", ""))
                : Optional.empty();
    }
}
