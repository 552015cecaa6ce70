package dev.sitrep.internal.formats.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import dev.sitrep.internal.formats.input.Limits;
import dev.sitrep.internal.formats.input.UnreadableException;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Parses JSON into maps, lists, strings, numbers and booleans, within the limits. Null members are left out. */
final class JsonValues {
    static final JsonFactory FACTORY = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.DEPTH)
                    .maxStringLength(Limits.RECORD)
                    .build())
            .build();

    /** More values than any record holds, and few enough to fit in memory. */
    private static final int MOST_VALUES = 2_000_000;

    private final JsonParser parser;
    private final long start;
    private int values;

    private JsonValues(JsonParser parser) {
        this.parser = parser;
        start = parser.currentLocation().getCharOffset();
    }

    /** The one value that {@code json} holds. */
    static Object parse(String json) throws IOException {
        try (JsonParser parser = FACTORY.createParser(json)) {
            if (parser.nextToken() == null) {
                throw new UnreadableException("not valid JSON: it is empty");
            }
            Object value = read(parser);
            if (parser.nextToken() != null) {
                throw new UnreadableException("not valid JSON Lines: a second value follows on the same line");
            }
            return value;
        } catch (JsonProcessingException e) {
            throw explain(e);
        }
    }

    /** The value that starts at the parser's current token. */
    static Object read(JsonParser parser) throws IOException {
        return new JsonValues(parser).value();
    }

    static UnreadableException explain(JsonProcessingException e) {
        String message = e.getOriginalMessage();
        if (e instanceof StreamConstraintsException && message.contains("nesting")) {
            return Limits.tooDeep();
        }
        if (e instanceof StreamConstraintsException && message.startsWith("String")) {
            return Limits.tooLarge(Limits.RECORD);
        }
        // Jackson's messages end with advice on its own settings.
        String cause = e instanceof JsonEOFException || message.contains("end-of-input")
                ? "it ends before its quotes or brackets are closed"
                : message.replaceFirst("(?s)(: enable `| \\(not recognized|, from `| \\(for \\w+ starting).*", "");
        return new UnreadableException("not valid JSON: " + cause, e);
    }

    private Object value() throws IOException {
        if (++values > MOST_VALUES || parser.currentLocation().getCharOffset() - start > Limits.RECORD) {
            throw Limits.tooLarge(Limits.RECORD);
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> object();
            case START_ARRAY -> array();
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number();
            default -> parser.currentToken() == JsonToken.VALUE_TRUE;
        };
    }

    private BigDecimal number() throws IOException {
        try {
            return new BigDecimal(parser.getText());
        } catch (NumberFormatException e) {
            throw new UnreadableException(
                    "the number " + UnreadableException.quote(parser.getText()) + " is out of range", e);
        }
    }

    private Map<String, Object> object() throws IOException {
        Map<String, Object> members = new LinkedHashMap<>();
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            if (parser.nextToken() != JsonToken.VALUE_NULL) {
                members.put(name, value());
            }
        }
        return members;
    }

    private List<Object> array() throws IOException {
        List<Object> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            elements.add(value());
        }
        return elements;
    }
}
