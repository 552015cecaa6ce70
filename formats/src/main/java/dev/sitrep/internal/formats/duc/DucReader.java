package dev.sitrep.internal.formats.duc;

import dev.sitrep.internal.formats.input.Decoding;
import dev.sitrep.internal.formats.input.Draft;
import dev.sitrep.internal.formats.input.Field;
import dev.sitrep.internal.formats.input.Intake;
import dev.sitrep.internal.formats.input.Limits;
import dev.sitrep.internal.formats.input.UnreadableException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the newswire files of DUC and TAC: {@code <DOC>} elements as in the TREC, AQUAINT and Gigaword corpora. */
public final class DucReader {
    private static final Pattern START = Pattern.compile("<DOC(?:>\\s*+(?:<|$)|\\s++id\\s*=)|<doc>\\s*+<docno>");
    private static final String END = "</DOC>";
    private static final Pattern PARAGRAPH = Pattern.compile("(?i)</?P>");
    private static final Pattern INDENTED_PARAGRAPH = Pattern.compile("\\n(?:\\t| {2}|\\h*+\\n)");
    private static final Pattern NOTE = Pattern.compile("(?is)<ANNOTATION>.{0,2000}?</ANNOTATION>");
    private static final Pattern FULL_TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d(?::\\d\\d)?");
    private static final Pattern SOURCE = Pattern.compile("[A-Z]{2,4}(?=[\\d_])");

    /** Where each corpus keeps the day, in the id or in the date element, and how to put it in ISO order. */
    private static final List<Map.Entry<Pattern, String>> DAYS = List.of(
            Map.entry(Pattern.compile("^[A-Z_]+(\\d{4})(\\d\\d)(\\d\\d)\\..*"), "$1-$2-$3"),
            Map.entry(Pattern.compile("^LA(\\d\\d)(\\d\\d)(\\d\\d)-.*"), "19$3-$1-$2"),
            Map.entry(Pattern.compile("^(?:AP|WSJ)(\\d\\d)(\\d\\d)(\\d\\d)-.*"), "19$1-$2-$3"),
            Map.entry(Pattern.compile("^\\S+ (\\d\\d)(\\d\\d)(\\d\\d)$"), "19$1-$2-$3"));

    private DucReader() {}

    /** Whether a file that starts so is in this format. */
    public static boolean recognises(String head) {
        return START.matcher(head).lookingAt();
    }

    public static void read(InputStream in, Intake intake) throws IOException {
        Reader text = new BufferedReader(Decoding.reader(in, intake.settings().encoding()));
        StringBuilder record = new StringBuilder();
        int line = 1;
        for (int c = text.read(); c >= 0; c = text.read()) {
            line += c == '\n' ? 1 : 0;
            if (record.isEmpty() && Character.isWhitespace(c)) {
                continue;
            }
            if (record.isEmpty()) {
                intake.at("line " + line);
            }
            record.append((char) c);
            if (record.length() > Limits.RECORD) {
                throw Limits.tooLarge(Limits.RECORD);
            }
            if (c == '>'
                    && record.substring(Math.max(0, record.length() - END.length()))
                            .equalsIgnoreCase(END)) {
                String markup = record.toString();
                intake.take(() -> draft(Decoding.withUnixLineEnds(Decoding.checked(markup))));
                record.setLength(0);
            }
        }
        if (!record.isEmpty()) {
            throw new UnreadableException("the document has no closing " + END);
        }
    }

    private static Draft draft(String markup) throws UnreadableException {
        List<String> bodies = Sgml.elements(markup, "LEADPARA|LP|TEXT");
        String number = Sgml.text(markup, "DOCNO");
        String id = number.isEmpty() ? Sgml.id(markup, "DOC") : number;
        if (bodies.isEmpty()) {
            throw new UnreadableException("the document has no <TEXT>");
        }
        Matcher source = SOURCE.matcher(id);
        return new Draft()
                .set(Field.ID, id)
                .set(Field.TITLE, Sgml.text(markup, "HEADLINE|HEAD|HL"))
                .set(Field.SOURCE, source.lookingAt() ? source.group() : null)
                .set(Field.TIME, time(markup, id))
                .set(Field.TEXT, bodies.stream().flatMap(DucReader::paragraphs).collect(Collectors.joining("\n\n")));
    }

    private static Stream<String> paragraphs(String body) {
        return (PARAGRAPH.matcher(body).find() ? PARAGRAPH : INDENTED_PARAGRAPH)
                .splitAsStream(NOTE.matcher(body).replaceAll(" "))
                .map(Sgml::plain)
                .filter(paragraph -> !paragraph.isEmpty());
    }

    private static @Nullable String time(String markup, String id) {
        Matcher stated = FULL_TIME.matcher(Sgml.text(markup, "DATE_TIME"));
        if (stated.lookingAt()) {
            return stated.group().replace(' ', 'T');
        }
        String clues = id + " " + Sgml.text(markup, "DATE|PUBDATE");
        for (Map.Entry<Pattern, String> layout : DAYS) {
            Matcher day = layout.getKey().matcher(clues);
            if (day.matches()) {
                return day.replaceFirst(layout.getValue());
            }
        }
        return null;
    }
}
