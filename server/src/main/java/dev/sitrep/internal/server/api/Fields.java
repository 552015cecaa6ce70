package dev.sitrep.internal.server.api;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sitrep.InputException;
import dev.sitrep.internal.formats.input.ReadSettings;
import dev.sitrep.internal.formats.input.UnreadableException;
import dev.sitrep.internal.track.Durations;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** The named values of a request, from its JSON body or its query. A bad one gets a message that names it. */
final class Fields {
    private static final int MOST_BYTES = 64 << 10;
    private static final int LONGEST_TEXT = 2000;
    private static final ObjectMapper MAPPER =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    /** A JSON null is an empty string here, as a parameter without a value is. */
    private final Map<String, String> values;

    private Fields(Map<String, String> values) {
        this.values = values;
    }

    /** A field that is not among {@code known} is refused, since it is most likely a misspelling. */
    static Fields ofBody(Context context, String... known) throws IOException {
        JsonNode body;
        try {
            body = MAPPER.readTree(Bodies.read(context, MOST_BYTES));
        } catch (JacksonException e) {
            throw new InputException("the body is not JSON: " + e.getOriginalMessage(), e);
        }
        if (!body.isObject()) {
            throw new InputException(
                    "the body must be a JSON object with some of the fields " + String.join(", ", known));
        }
        Map<String, String> values = new HashMap<>();
        for (Map.Entry<String, JsonNode> field : body.properties()) {
            if (!List.of(known).contains(field.getKey())) {
                throw new InputException("there is no field " + UnreadableException.quote(field.getKey())
                        + ": the fields are " + String.join(", ", known));
            }
            if (field.getValue().isContainerNode()) {
                throw new InputException("\"" + field.getKey() + "\" must be a single value");
            }
            values.put(field.getKey(), field.getValue().asText(""));
        }
        return new Fields(values);
    }

    static Fields ofQuery(Context context) {
        Map<String, String> values = new HashMap<>();
        context.queryParamMap().forEach((name, given) -> values.put(name, given.isEmpty() ? "" : given.get(0)));
        return new Fields(values);
    }

    /** Whether the field is there, even if it is null. */
    boolean has(String name) {
        return values.containsKey(name);
    }

    Optional<String> text(String name) {
        String text = values.getOrDefault(name, "").strip();
        if (text.length() > LONGEST_TEXT) {
            throw new InputException("\"" + name + "\" is longer than " + LONGEST_TEXT + " characters");
        }
        return text.isEmpty() ? Optional.empty() : Optional.of(text);
    }

    String required(String name) {
        return text(name).orElseThrow(() -> new InputException("\"" + name + "\" is required"));
    }

    Optional<Boolean> flag(String name) {
        return choice(name, true, false);
    }

    Optional<Long> number(String name, long least, long most) {
        return parsed(name, "a whole number from " + least + (most < Long.MAX_VALUE ? " to " + most : " up"), text -> {
            long number = Long.parseLong(text);
            if (number < least || number > most) {
                throw new NumberFormatException();
            }
            return number;
        });
    }

    /** The one of {@code choices} that is written as the field is, in any letter case. */
    @SafeVarargs
    final <T> Optional<T> choice(String name, T... choices) {
        List<T> all = List.of(choices);
        return parsed(
                name,
                "one of " + all.toString().toLowerCase(Locale.ROOT),
                text -> all.stream()
                        .filter(choice -> choice.toString().equalsIgnoreCase(text))
                        .findFirst()
                        .orElseThrow(IllegalArgumentException::new));
    }

    Optional<Duration> length(String name) {
        return parsed(name, "a length of time such as 30s, 5m or 1h", Durations::parse);
    }

    Optional<ZoneId> zone(String name) {
        return parsed(name, "a zone such as Asia/Kolkata or +05:30", ZoneId::of);
    }

    Optional<Charset> encoding(String name) {
        return parsed(name, "an encoding such as windows-1252", Charset::forName);
    }

    Optional<Instant> time(String name) {
        return parsed(name, "a time such as 2020-03-28T10:00:00Z", text -> {
            try {
                return ReadSettings.DEFAULT.newDates().parse(text).truncatedTo(ChronoUnit.MILLIS);
            } catch (UnreadableException e) {
                throw new IllegalArgumentException(e);
            }
        });
    }

    private <T> Optional<T> parsed(String name, String wanted, Function<String, T> parser) {
        return text(name).map(text -> {
            try {
                return parser.apply(text);
            } catch (IllegalArgumentException | DateTimeException | ArithmeticException | InputException e) {
                throw new InputException(
                        "\"" + name + "\" must be " + wanted + ", not " + UnreadableException.quote(text), e);
            }
        });
    }
}
