package dev.sitrep.internal.lab.names;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sitrep.internal.lab.data.DataFiles;
import dev.sitrep.internal.names.Name;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A sentence with its names marked by char offsets. Stored as one JSON object a line. */
public record LabelledSentence(String text, List<Label> names) {
    public record Label(int start, int end, Name.Kind kind) {}

    private static final ObjectMapper JSON = new ObjectMapper();

    public static List<LabelledSentence> read(Path file) {
        List<LabelledSentence> sentences = new ArrayList<>();
        DataFiles.forEachJson(file, line -> sentences.add(JSON.convertValue(line, LabelledSentence.class)));
        return sentences;
    }

    /** Reads CoNLL's IOB columns, joining each sentence's tokens with spaces. MISC names are left out. */
    public static List<LabelledSentence> readConll(Path file) throws IOException {
        Map<String, Name.Kind> kinds =
                Map.of("PER", Name.Kind.PERSON, "ORG", Name.Kind.ORGANISATION, "LOC", Name.Kind.PLACE);
        List<LabelledSentence> sentences = new ArrayList<>();
        StringWriter content = new StringWriter();
        try (BufferedReader reader = DataFiles.open(file)) {
            reader.transferTo(content);
        }
        for (String block : content.toString().strip().split("\\R{2,}")) {
            StringBuilder text = new StringBuilder();
            List<Label> names = new ArrayList<>();
            Name.Kind open = null;
            for (String line : block.split("\\R")) {
                String[] columns = line.split("\\s+");
                String tag = columns[columns.length - 1];
                Name.Kind kind = kinds.get(tag.substring(tag.indexOf('-') + 1));
                int start = text.length();
                if (kind != null) {
                    boolean continues = kind == open && tag.startsWith("I");
                    int first = continues ? names.remove(names.size() - 1).start() : start;
                    names.add(new Label(first, start + columns[0].length(), kind));
                }
                text.append(columns[0]).append(' ');
                open = kind;
            }
            if (!block.startsWith("-DOCSTART-")) {
                sentences.add(new LabelledSentence(text.toString().strip(), names));
            }
        }
        return sentences;
    }

    public String toJson() {
        return JSON.valueToTree(this).toString();
    }

    List<Label> ofKinds(Set<Name.Kind> kinds) {
        return names.stream().filter(name -> kinds.contains(name.kind())).toList();
    }
}
