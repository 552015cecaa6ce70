package dev.sitrep.internal.figures;

import dev.sitrep.Figure;
import dev.sitrep.Update;
import dev.sitrep.internal.analysis.AnalyzedDocument;
import dev.sitrep.internal.figures.History.Standing;
import dev.sitrep.internal.geo.PlaceLookup;
import dev.sitrep.internal.model.DocumentOrder;
import dev.sitrep.internal.model.Models;
import dev.sitrep.internal.text.Lexicon;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The figures of one event: each as reported, a history for each kind, and which updates they have overtaken. Immutable. */
public final class Figures {
    private record Where(String document, int sentence) {}

    private final List<Claim> claims;
    private final List<History.Entry> entries = new ArrayList<>();
    private final Map<Figure.Kind, History> histories = new EnumMap<>(Figure.Kind.class);
    private final Map<Where, Figure> replacements = new HashMap<>();

    private Figures(List<Claim> claims) {
        this.claims = claims;
        Map<Figure.Kind, Weighing> weighings = new EnumMap<>(Figure.Kind.class);
        for (Claim claim : claims) {
            Standing standing = weighings
                    .computeIfAbsent(claim.figure().kind(), kind -> new Weighing())
                    .add(claim);
            entries.add(new History.Entry(claim.figure(), claim.place(), standing));
        }
        weighings.forEach((kind, weighing) -> {
            History history = weighing.history();
            if (history != null) {
                histories.put(kind, history);
            }
        });
        for (int i = 0; i < claims.size(); i++) {
            Figure figure = claims.get(i).figure();
            Figure best = Objects.requireNonNull(weighings.get(figure.kind()))
                    .replacing(claims.get(i), entries.get(i).standing());
            // "The toll rose to 58; 31 had been reported dead" is not overtaken by itself.
            if (best != null && !where(best).equals(where(figure))) {
                replacements.putIfAbsent(where(figure), best);
            }
        }
    }

    /**
     * Reads the figures in documents about an event, given in any order. A document with no time gives none.
     *
     * @param query names the event: its places say what is a total, and a year in it is not taken for an earlier event's
     */
    public static Figures of(String query, List<AnalyzedDocument> documents, Models models) {
        Reading reading = new Reading(query, models);
        documents.stream()
                .filter(document -> document.document().time() != null)
                .sorted(Comparator.comparing(AnalyzedDocument::document, DocumentOrder.BY_TIME))
                .forEach(reading::add);
        return reading.figures();
    }

    /** Reads documents one at a time, in time order, and keeps only their figures. */
    public static final class Reading {
        private final String query;
        private final Models models;
        private final List<Claim> claims = new ArrayList<>();
        private @Nullable ClaimReader reader;

        public Reading(String query, Models models) {
            this.query = query;
            this.models = models;
        }

        /** Reads a document, which must have a time. */
        public void add(AnalyzedDocument document) {
            Instant time = Objects.requireNonNull(document.document().time(), "a document's time");
            if (reader == null) {
                Subject subject = new Subject(query, LocalDate.ofInstant(time, ZoneOffset.UTC), PlaceLookup.of(models));
                reader = new ClaimReader(subject, Lexicon.of(models));
            }
            claims.addAll(reader.read(document, time));
        }

        public Figures figures() {
            return new Figures(
                    claims.stream().sorted(Comparator.comparing(Claim::time)).toList());
        }
    }

    /** Every figure, in time order. */
    public List<History.Entry> entries() {
        return List.copyOf(entries);
    }

    /** One for each kind that has a figure, in the order of {@link Figure.Kind}. */
    public List<History> histories() {
        return List.copyOf(histories.values());
    }

    public @Nullable Figure best(Figure.Kind kind) {
        History history = histories.get(kind);
        return history == null ? null : history.best();
    }

    /** The best figure that has replaced one in the update's sentence, or null if none has. */
    public @Nullable Figure supersededBy(Update update) {
        return replacements.get(new Where(update.document(), update.sentence().index()));
    }

    /** What was known from documents published before a time. */
    public Figures asOf(Instant time) {
        return only(figure -> figure.time().isBefore(time));
    }

    /** As if only some figures had been reported, such as those that an analyst has not hidden. */
    public Figures only(Predicate<Figure> kept) {
        return new Figures(
                claims.stream().filter(claim -> kept.test(claim.figure())).toList());
    }

    private static Where where(Figure figure) {
        return new Where(figure.document(), figure.sentence().index());
    }
}
