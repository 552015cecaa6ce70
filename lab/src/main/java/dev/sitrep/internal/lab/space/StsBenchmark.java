package dev.sitrep.internal.lab.space;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.sitrep.InputException;
import dev.sitrep.internal.lab.data.DataFiles;
import dev.sitrep.internal.lab.data.Table;
import dev.sitrep.internal.model.Models;
import dev.sitrep.internal.semantic.Encoder;
import dev.sitrep.internal.semantic.VectorKind;
import dev.sitrep.internal.semantic.Vectors;
import dev.sitrep.internal.semantic.WordSpace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;

/** The STS benchmark (Cer et al. 2017): pairs of sentences whose similarity people rated from 0 to 5. */
public final class StsBenchmark {
    private record Pair(String first, String second, double rating) {}

    /** How well cosines agree with the ratings, from -1 to 1. */
    public record Agreement(double pearson, double spearman) {}

    private final List<Pair> pairs;

    private StsBenchmark(List<Pair> pairs) {
        this.pairs = pairs;
    }

    /** Reads CSV with no header: a sentence, another, and their rating. */
    public static StsBenchmark read(Path file) {
        List<Pair> pairs = new ArrayList<>();
        try (var rows = CsvReader.builder().ofCsvRecord(DataFiles.open(file))) {
            rows.forEach(row -> pairs.add(pair(row, file)));
        } catch (IOException | UncheckedIOException | CsvParseException e) {
            throw new InputException(file + ": " + e.getMessage(), e);
        }
        if (pairs.size() < 2) {
            throw new InputException(file + ": a correlation needs at least two pairs");
        }
        return new StsBenchmark(pairs);
    }

    /** Scores every kind of vector on the development and test sets in the data folder's {@code labels}. */
    public static Table table(Path data, Models models) {
        StsBenchmark dev = read(DataFiles.find(data.resolve("labels"), "stsb-dev.csv"));
        StsBenchmark test = read(DataFiles.find(data.resolve("labels"), "stsb-test.csv"));
        Map<String, Encoder> encoders = new LinkedHashMap<>();
        for (VectorKind kind : VectorKind.values()) {
            encoders.put("`" + kind + "`", kind.encoder(models));
        }
        encoders.put("LSA, plain mean of words (Embra)", WordSpace.lsa(models)::meanOfWords);
        Table table = new Table("sts", "vectors", "dev Spearman", "test Spearman", "test Pearson");
        encoders.forEach((name, encoder) -> {
            Agreement onTest = test.score(encoder);
            table.row(
                    name,
                    Table.number(dev.score(encoder).spearman(), 3),
                    Table.number(onTest.spearman(), 3),
                    Table.number(onTest.pearson(), 3));
        });
        return table;
    }

    public Agreement score(Encoder encoder) {
        double[] ratings = pairs.stream().mapToDouble(Pair::rating).toArray();
        double[] cosines = pairs.parallelStream()
                .mapToDouble(pair -> Vectors.dot(encoder.encode(pair.first()), encoder.encode(pair.second())))
                .toArray();
        return new Agreement(
                new PearsonsCorrelation().correlation(cosines, ratings),
                new SpearmansCorrelation().correlation(cosines, ratings));
    }

    private static Pair pair(CsvRecord row, Path file) {
        if (row.getFieldCount() != 3 || !row.getField(2).strip().matches("\\d+(\\.\\d+)?")) {
            throw new InputException(
                    file + ", line " + row.getStartingLineNumber() + ": expected two sentences and a rating");
        }
        return new Pair(row.getField(0), row.getField(1), Double.parseDouble(row.getField(2)));
    }
}
