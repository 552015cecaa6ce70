package dev.sitrep.internal.lab.geo;

import dev.sitrep.Document;
import dev.sitrep.internal.analysis.AnalyzedDocument;
import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.geo.Gazetteer;
import dev.sitrep.internal.geo.NotPlaces;
import dev.sitrep.internal.geo.Place;
import dev.sitrep.internal.geo.PlaceKeys;
import dev.sitrep.internal.lab.data.Table;
import dev.sitrep.internal.model.Models;
import dev.sitrep.internal.text.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Scores found places against marked ones. A marked place is found if a place is reported on an overlapping span, and
 * placed if that is within 161 km (100 miles), the usual mark in geoparsing.
 */
public final class PlaceScore {
    private static final double CLOSE_KM = 161;

    /** GeoVirus gives no kinds, so a marked name is classed by what the gazetteer has under that name, anywhere. */
    private enum Group {
        TOWNS("towns"),
        REGIONS("regions"),
        COUNTRIES("countries"),
        UNLISTED("not in the gazetteer (continents, seas, islands, buildings, hamlets)");

        private final String label;

        Group(String label) {
            this.label = label;
        }
    }

    private record Outcome(
            GeoVirus.Location marked, Group group, @Nullable Place found) {
        boolean isPlaced() {
            return found != null && found.kmTo(marked.lat(), marked.lon()) <= CLOSE_KM;
        }
    }

    private record Found(int start, int end, Place place) {
        boolean overlaps(GeoVirus.Location marked) {
            return start < marked.start() + marked.name().length() && marked.start() < end;
        }
    }

    private final List<Outcome> outcomes = new ArrayList<>();
    private int unmarked;
    private int reported;

    public PlaceScore(List<GeoVirus.Article> articles, Models models) {
        Analyzer analyzer = new Analyzer(models);
        for (GeoVirus.Article article : articles) {
            List<Found> found =
                    find(analyzer.analyze(Document.ofText(article.text()).build()));
            reported += found.size();
            unmarked += (int) found.stream()
                    .filter(f -> article.locations().stream().noneMatch(f::overlaps))
                    .count();
            for (GeoVirus.Location marked : article.locations()) {
                Place place = found.stream()
                        .filter(f -> f.overlaps(marked))
                        .map(Found::place)
                        .findFirst()
                        .orElse(null);
                outcomes.add(new Outcome(marked, group(marked, Gazetteer.of(models)), place));
            }
        }
    }

    public Table table(String name) {
        Table table = new Table(name, "marked places", "mentions", "found", "of those, within 161 km");
        for (Group group : Group.values()) {
            List<Outcome> all = outcomes.stream()
                    .filter(outcome -> outcome.group() == group)
                    .toList();
            long found = all.stream().filter(outcome -> outcome.found() != null).count();
            table.row(
                    group.label,
                    Table.number(all.size(), 0),
                    percent(found, all.size()),
                    percent(all.stream().filter(Outcome::isPlaced).count(), found));
        }
        return table.row(
                "reported places that are marked",
                Table.number(reported, 0),
                percent(reported - unmarked, reported),
                "");
    }

    private static String percent(long part, long whole) {
        return whole == 0 ? "-" : Table.number(100.0 * part / whole, 1) + "%";
    }

    /** A name that several places bear takes the kind of the likeliest. */
    private static Group group(GeoVirus.Location marked, Gazetteer gazetteer) {
        List<Gazetteer.Candidate> candidates = gazetteer.candidates(PlaceKeys.of(marked.name()));
        if (candidates.isEmpty() || NotPlaces.contains(Tokenizer.words(marked.name()))) {
            return Group.UNLISTED;
        }
        return switch (candidates.get(0).kind()) {
            case TOWN -> Group.TOWNS;
            case REGION -> Group.REGIONS;
            case COUNTRY -> Group.COUNTRIES;
        };
    }

    /** Places carry no offsets, so each is looked for in its sentence's span, after the one before it. */
    private static List<Found> find(AnalyzedDocument document) {
        String text = document.document().text();
        List<Found> found = new ArrayList<>();
        for (AnalyzedSentence sentence : document.sentences()) {
            int from = text.offsetByCodePoints(0, sentence.sentence().start());
            for (Place place : document.places(sentence)) {
                Matcher written = Pattern.compile("(?<!\\p{L})" + Pattern.quote(place.text()) + "(?!\\p{L})")
                        .matcher(text);
                if (written.find(from)) {
                    found.add(new Found(written.start(), written.end(), place));
                    from = written.end();
                }
            }
        }
        return found;
    }
}
