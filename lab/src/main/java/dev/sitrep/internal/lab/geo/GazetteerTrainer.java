package dev.sitrep.internal.lab.geo;

import dev.sitrep.internal.geo.Gazetteer;
import dev.sitrep.internal.geo.Gazetteer.Naming;
import dev.sitrep.internal.geo.PlaceKeys;
import dev.sitrep.internal.lab.data.DataFiles;
import dev.sitrep.internal.lab.data.Manifest;
import dev.sitrep.internal.text.Tokenizer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the {@link Gazetteer} from GeoNames' files. A region or a country is placed at its most central town. */
public final class GazetteerTrainer {
    private static final int MIN_POPULATION_FOR_ALTERNATES = 20_000;
    private static final double COUNTRY_WEIGHT = 2.2;
    private static final double CAPITAL_WEIGHT = 1.6;
    private static final double LISTED_TOWN_WEIGHT = 1.0;
    private static final double STATE_WEIGHT = 0.6;
    private static final double DISTRICT_WEIGHT = -1.0;

    private static final Pattern PART_OF_WHOLE = Pattern.compile(
            "(?:(?:North|South|East|West)(?:ern)?|Central) (?!Region|Province|District|Territory|Coast|Bank|Division)(\\p{L}{4,})");

    /** A place while its parts are being gathered. */
    private static final class Draft {
        final String name;
        final @Nullable Draft parent;
        final Map<Long, Naming> names = new HashMap<>();
        final List<Draft> towns = new ArrayList<>();
        double[] point = new double[3];
        double population;
        double bonus;
        int id;

        Draft(String name, @Nullable Draft parent) {
            this.name = name.strip();
            this.parent = parent;
            name(name, Naming.MAIN);
        }

        void name(String other, Naming naming) {
            List<String> words = Tokenizer.words(other);
            if (!words.isEmpty()) {
                names.merge(PlaceKeys.of(words), naming, (a, b) -> a.compareTo(b) < 0 ? a : b);
            }
        }
    }

    private final Map<String, Draft> areas = new LinkedHashMap<>();
    private final Map<String, Draft> towns = new LinkedHashMap<>();

    private GazetteerTrainer() {}

    /** Returns the number of places. */
    public static int train(Path data, Path out) throws IOException {
        GazetteerTrainer trainer = new GazetteerTrainer();
        Manifest manifest = new Manifest(0).setting("minPopulationForAlternates", MIN_POPULATION_FOR_ALTERNATES);
        read(data, "countryInfo.txt", 8, manifest, row -> trainer.addCountry(row));
        read(data, "admin1.tsv", 2, manifest, row -> trainer.addRegion(row[0], row[1]));
        read(data, "admin2.tsv", 2, manifest, row -> trainer.addRegion(row[0], row[1]));
        read(data, "cities500.tsv", 15, manifest, row -> trainer.addTown(row));
        trainer.addAliases();
        trainer.addWholes();
        trainer.areas.values().removeIf(area -> area.towns.isEmpty());
        List<String> countries = trainer.areas.keySet().stream()
                .filter(code -> !code.contains("."))
                .toList();
        List<Gazetteer.Entry> entries = trainer.entries();
        manifest.write(
                out.resolve(Gazetteer.FILE),
                Gazetteer.VERSION,
                file -> Gazetteer.write(countries, trainer.areas.size(), entries, file));
        return entries.size();
    }

    private static void read(Path data, String name, int columns, Manifest manifest, Consumer<String[]> action)
            throws IOException {
        Path file = DataFiles.find(data, "geonames/" + name);
        manifest.input(file);
        DataFiles.forEachLine(file, line -> {
            String[] row = line.split("\t", -1);
            if (line.startsWith("#")) {
                return;
            }
            if (row.length < columns) {
                throw new IllegalArgumentException("expected " + columns + " columns or more, but found " + row.length);
            }
            action.accept(row);
        });
    }

    private void addCountry(String[] row) {
        Draft country = new Draft(row[4], null);
        country.population = Math.max(Double.parseDouble(row[7]), 300_000);
        country.bonus = COUNTRY_WEIGHT;
        areas.put(row[0], country);
    }

    private void addRegion(String code, String name) {
        Draft parent = areas.get(code.substring(0, Math.max(0, code.lastIndexOf('.'))));
        if (parent == null) {
            return;
        }
        Draft region = new Draft(name, parent);
        region.bonus = parent.parent == null ? STATE_WEIGHT : DISTRICT_WEIGHT;
        String bare = String.join(
                " ",
                Tokenizer.words(name).stream()
                        .filter(w -> !PlaceKeys.isRegionWord(w))
                        .toList());
        region.name(bare.replaceFirst("^(?:of|de|di) ", ""), parent.parent == null ? Naming.MAIN : Naming.ALTERNATE);
        if (code.matches("US\\.[A-Z]{2}")) {
            region.name(code.substring(3), Naming.ALTERNATE);
        }
        areas.put(code, region);
    }

    private void addTown(String[] row) {
        Draft parent = Stream.of(row[8] + "." + row[10] + "." + row[11], row[8] + "." + row[10], row[8])
                .filter(areas::containsKey)
                .findFirst()
                .map(areas::get)
                .orElse(null);
        if (parent == null) {
            return;
        }
        Draft town = new Draft(row[1], parent);
        town.name(row[2], Naming.MAIN);
        double lat = Math.toRadians(Double.parseDouble(row[4]));
        double lon = Math.toRadians(Double.parseDouble(row[5]));
        town.point = new double[] {Math.cos(lat) * Math.cos(lon), Math.cos(lat) * Math.sin(lon), Math.sin(lat)};
        boolean seat = row[7].equals("PPLC") || row[7].equals("PPLA");
        town.population = Math.max(Double.parseDouble(row[14]), seat ? 10_000 : 500);
        town.bonus = row[7].equals("PPLC") ? CAPITAL_WEIGHT : 0;
        for (String alternate : row[3].split(",")) {
            // Names all in capitals are airports' codes, and those in lower case are transliterations.
            boolean usable = alternate.matches("[A-Z][a-z][A-Za-z' -]+");
            if (usable && (seat || town.population >= MIN_POPULATION_FOR_ALTERNATES)) {
                town.name(alternate, Naming.ALTERNATE);
            }
        }
        for (Draft area = parent; area != null; area = area.parent) {
            area.towns.add(town);
            area.population += area.parent == null ? 0 : town.population;
        }
        towns.put(row[0], town);
    }

    /** GeoNames has North Sumatra and West Darfur, but not Sumatra or Darfur: makes each from its parts. */
    private void addWholes() {
        Set<String> taken = new HashSet<>();
        areas.forEach((code, area) -> taken.add(code.substring(0, 2) + area.name));
        for (Map.Entry<String, Draft> area : List.copyOf(areas.entrySet())) {
            Draft part = area.getValue();
            Matcher name = PART_OF_WHOLE.matcher(part.name);
            String country = area.getKey().substring(0, 2);
            if (part.parent != null
                    && part.parent.parent == null
                    && name.matches()
                    && !taken.contains(country + name.group(1))) {
                Draft whole = areas.computeIfAbsent(
                        country + "." + name.group(1), code -> new Draft(name.group(1), part.parent));
                whole.towns.addAll(part.towns);
                whole.population += part.population;
            }
        }
    }

    private void addAliases() throws IOException {
        try (InputStream in = Objects.requireNonNull(GazetteerTrainer.class.getResourceAsStream("aliases.txt"))) {
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList()) {
                String[] row = line.split("\\|", -1);
                Draft place = areas.getOrDefault(row[0], towns.get(row[0]));
                if (place != null) {
                    place.bonus += towns.containsKey(row[0]) ? LISTED_TOWN_WEIGHT : 0;
                    Arrays.stream(row[1].split(",")).forEach(alias -> place.name(alias, Naming.MAIN));
                    for (String demonym : row[2].isEmpty() ? new String[0] : row[2].split(",")) {
                        place.name(demonym, Naming.DEMONYM);
                        place.name(demonym + "s", Naming.DEMONYM);
                    }
                }
            }
        }
    }

    private List<Gazetteer.Entry> entries() {
        List<Gazetteer.Entry> entries = new ArrayList<>();
        for (Draft place :
                Stream.concat(areas.values().stream(), towns.values().stream()).toList()) {
            place.id = entries.size();
            double[] point = place.towns.isEmpty() ? place.point : centralTown(place).point;
            entries.add(new Gazetteer.Entry(
                    place.name,
                    Math.toDegrees(Math.asin(point[2])),
                    Math.toDegrees(Math.atan2(point[1], point[0])),
                    place.parent == null ? place.id : place.parent.id,
                    weight(place),
                    place.names));
        }
        return entries;
    }

    /** A region ranks just under the large town that it is named for: "Aleppo" alone is the city. */
    private static double weight(Draft place) {
        double own = Math.log10(place.population) + place.bonus;
        return place.towns.stream()
                .filter(town -> place.parent != null && town.population > 0.08 * place.population)
                .filter(town -> place.names.keySet().stream().anyMatch(key -> town.names.get(key) == Naming.MAIN))
                .mapToDouble(town -> Math.min(own, weight(town) - 0.3))
                .max()
                .orElse(own);
    }

    /** The town nearest to the mean of an area's towns, so that the point is on its land. */
    private static Draft centralTown(Draft area) {
        double[] mean = new double[3];
        area.towns.forEach(town -> Arrays.setAll(mean, i -> mean[i] + town.point[i]));
        return Collections.max(
                area.towns,
                Comparator.comparingDouble(t -> t.point[0] * mean[0] + t.point[1] * mean[1] + t.point[2] * mean[2]));
    }
}
