package dev.sitrep.internal.lab.trec;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Writes small judged events in TREC's formats. */
public final class JudgedFolder {
    public static final long START = 1_700_002_800;

    private final StringBuilder topics = new StringBuilder();
    private final StringBuilder nuggets =
            new StringBuilder("query_id\tnugget_id\ttimestamp\timportance\tnugget_len\tnugget_text\n");
    private final StringBuilder updates =
            new StringBuilder("query_id\tupdate_id\tdoc_id\tsentence_id\tupdate_len\tduplicate_id\tupdate_text\n");
    private final StringBuilder matches =
            new StringBuilder("query_id    update_id   nugget_id\tmatch_start\tmatch_end\tauto_p\n");
    private String event = "";

    public static String document(int hour) {
        return START + 3600L * hour + "-doc";
    }

    /** Begins an event of ten days, to which what follows is added. */
    public JudgedFolder event(int number, String query, String type) {
        event = "MY." + number;
        topics.append("<event><id>%s</id><start>%s</start><end>%s</end><query>%s</query><type>%s</type></event>"
                .formatted(number, START, START + 240 * 3600, query, type));
        return this;
    }

    public JudgedFolder nugget(String id, int importance, String text) {
        return row(nuggets, id, START, importance, text.length(), text);
    }

    public JudgedFolder sentence(int hour, int index, String text, String... matchedNuggets) {
        String id = document(hour) + "-" + index;
        for (String nugget : matchedNuggets) {
            row(matches, id, nugget, 0, text.length(), 0);
        }
        return row(updates, id, document(hour), index, text.length(), "NULL", text);
    }

    public JudgedFolder duplicate(int hour, int index, String text, String of) {
        return row(updates, document(hour) + "-" + index, document(hour), index, text.length(), of, text);
    }

    public Path writeTo(Path folder) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(folder.resolve("topics.xml"), "<events>" + topics + "</events>");
        Files.writeString(folder.resolve("nuggets.tsv"), nuggets);
        Files.writeString(folder.resolve("updates.tsv"), updates);
        Files.writeString(folder.resolve("matches.tsv"), matches);
        return folder;
    }

    private JudgedFolder row(StringBuilder file, Object... cells) {
        file.append(event);
        Arrays.stream(cells).forEach(cell -> file.append('\t').append(cell));
        file.append('\n');
        return this;
    }
}
