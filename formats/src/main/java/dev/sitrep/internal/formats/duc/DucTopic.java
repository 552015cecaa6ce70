package dev.sitrep.internal.formats.duc;

import java.util.List;
import java.util.stream.Stream;

/**
 * A topic of DUC 2005 to 2007, or of TAC 2008 to 2011.
 *
 * @param query its title and narrative
 * @param granularity as DUC 2005 gives it, or else empty
 * @param documentSets the names of its folders of documents; where there are two, the second updates the first
 */
public record DucTopic(String id, String query, String granularity, List<String> documentSets) {
    public static List<DucTopic> parse(String markup) {
        return Sgml.elements(markup, "topic").stream().map(DucTopic::of).toList();
    }

    private static DucTopic of(String markup) {
        String number = Sgml.text(markup, "num");
        String id = number.isEmpty() ? Sgml.id(markup, "topic") : number;
        String title = Sgml.text(markup, "title");
        String narrative = Sgml.text(markup, "narr|narrative");
        boolean needsStop = !title.isEmpty() && !narrative.isEmpty() && !title.endsWith(".") && !title.endsWith("?");
        List<String> sets = Stream.of("docsetA", "docsetB")
                .map(name -> Sgml.id(markup, name))
                .filter(set -> !set.isEmpty())
                .toList();
        return new DucTopic(
                id,
                (title + (needsStop ? ". " : " ") + narrative).strip(),
                Sgml.text(markup, "granularity"),
                sets.isEmpty() ? List.of(id) : sets);
    }
}
