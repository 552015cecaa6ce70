package dev.sitrep.internal.formats.output;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Keeps a source's text as text inside markup. Each result is one line, free of control characters. */
public final class Escape {
    private static final Pattern MARKDOWN_INLINE = Pattern.compile("[\\\\`*_\\[\\]|~$]|:(?=//)|(?<=www)\\.|@");
    private static final Pattern MARKDOWN_BLOCK = Pattern.compile("^(\\d{1,9}(?=[.)](?: |$))|(?=[-+#=]))");

    private Escape() {}

    /** For the content of an HTML, SVG or XML element, or an attribute in quotes. */
    public static String html(String text) {
        return withoutTags(TerminalText.of(text)).replace("\"", "&quot;").replace("'", "&#39;");
    }

    /** For anywhere in a Markdown line or table cell. Bare addresses do not become links either. */
    public static String markdown(String text) {
        String inline = MARKDOWN_INLINE.matcher(TerminalText.of(text).strip()).replaceAll("\\\\$0");
        return MARKDOWN_BLOCK.matcher(withoutTags(inline)).replaceFirst("$1\\\\");
    }

    /** A Markdown link if {@code url} is {@linkplain Links#safe safe}, or else the text alone. */
    public static String markdownLink(String text, @Nullable String url) {
        return Links.safe(url)
                .map(link -> "[" + markdown(text) + "](" + link + ")")
                .orElse(markdown(text));
    }

    private static String withoutTags(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
