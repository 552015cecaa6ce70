package dev.sitrep.internal.lab.names;

import dev.sitrep.InputException;
import dev.sitrep.internal.lab.data.Table;
import dev.sitrep.internal.names.Name;
import dev.sitrep.internal.names.NameTagger;
import dev.sitrep.internal.text.Token;
import dev.sitrep.internal.text.Tokenizer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Precision, recall and F1 in percent, where a name is right only with its exact span and kind, as in CoNLL 2003. */
public record NameScore(double precision, double recall) {
    public static List<LabelledSentence> tag(NameTagger tagger, List<LabelledSentence> sentences) {
        return sentences.stream().map(sentence -> tag(tagger, sentence.text())).toList();
    }

    private static LabelledSentence tag(NameTagger tagger, String text) {
        List<Token> tokens = Tokenizer.tokenize(text);
        return new LabelledSentence(
                text,
                tagger.names(text, tokens).stream()
                        .map(name -> new LabelledSentence.Label(
                                tokens.get(name.firstToken()).start(),
                                tokens.get(name.endToken() - 1).end(),
                                name.kind()))
                        .toList());
    }

    public static NameScore of(List<LabelledSentence> truth, List<LabelledSentence> tagged, Set<Name.Kind> kinds) {
        if (!truth.stream()
                .map(LabelledSentence::text)
                .toList()
                .equals(tagged.stream().map(LabelledSentence::text).toList())) {
            throw new InputException("the labels to score are not of the same sentences as the true ones");
        }
        double right = 0;
        long found = 0;
        long wanted = 0;
        for (int i = 0; i < truth.size(); i++) {
            List<LabelledSentence.Label> names = tagged.get(i).ofKinds(kinds);
            right += (double)
                    names.stream().filter(truth.get(i).names()::contains).count();
            found += names.size();
            wanted += truth.get(i).ofKinds(kinds).size();
        }
        return new NameScore(100 * right / Math.max(1, found), 100 * right / Math.max(1, wanted));
    }

    public double f1() {
        return precision + recall == 0 ? 0 : 2 * precision * recall / (precision + recall);
    }

    public static Table table(String name) {
        return new Table(name, "tagger", "precision", "recall", "F1", "F1, people", "F1, organisations", "F1, places");
    }

    public static void addRow(Table table, String tagger, List<LabelledSentence> truth, List<LabelledSentence> tagged) {
        NameScore all = of(truth, tagged, EnumSet.allOf(Name.Kind.class));
        Stream<Double> byKind = Arrays.stream(Name.Kind.values())
                .map(kind -> of(truth, tagged, Set.of(kind)).f1());
        Stream<String> cells = Stream.concat(Stream.of(all.precision, all.recall, all.f1()), byKind)
                .map(v -> Table.number(v, 1));
        table.row(Stream.concat(Stream.of(tagger), cells).toArray(String[]::new));
    }
}
