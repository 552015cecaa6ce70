package dev.sitrep.internal.formats.duc;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks text out of NIST's SGML, which is flat and regular but is not XML: ampersands and brackets stand bare. */
final class Sgml {
    private static final Pattern TAG = Pattern.compile("</?[A-Za-z][^<>]{0,200}>");
    private static final Pattern ENTITY = Pattern.compile("&([A-Za-z]{2,6});");
    /** Other entities are typesetting codes of the wire services. */
    private static final Map<String, String> ENTITIES =
            Map.of("amp", "&", "lt", "<", "gt", ">", "quot", "\"", "apos", "'", "md", " -- ");

    private Sgml() {}

    /** The content of each element whose name matches {@code names}, in any letter case. */
    static List<String> elements(String markup, String names) {
        List<String> contents = new ArrayList<>();
        Matcher tag = Pattern.compile("(?i)<(/?)(?:" + names + ")(?:\\s[^<>]{0,200})?>")
                .matcher(markup);
        int start = -1;
        while (tag.find()) {
            if (tag.group(1).isEmpty()) {
                start = tag.start();
            } else if (start >= 0) {
                contents.add(markup.substring(start, tag.start()));
                start = -1;
            }
        }
        return contents;
    }

    /** The first such element as one line of text, or else nothing. */
    static String text(String markup, String names) {
        return elements(markup, names).stream().findFirst().map(Sgml::plain).orElse("");
    }

    /** The {@code id} attribute of the first tag of that name, or else nothing. */
    static String id(String markup, String name) {
        Matcher id = Pattern.compile("(?i)<" + name + "\\s[^<>]{0,200}?\\bid\\s*=\\s*[\"']([^\"'<>]{1,200})")
                .matcher(markup);
        return id.find() ? id.group(1).strip() : "";
    }

    static String plain(String markup) {
        String text = ENTITY.matcher(TAG.matcher(markup).replaceAll(" "))
                .replaceAll(entity -> ENTITIES.getOrDefault(entity.group(1).toLowerCase(Locale.ROOT), " "));
        return text.replace("``", "\"")
                .replace("''", "\"")
                .replaceAll("\\s+", " ")
                .strip();
    }
}
