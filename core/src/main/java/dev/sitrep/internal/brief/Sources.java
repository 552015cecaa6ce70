package dev.sitrep.internal.brief;

import dev.sitrep.Brief;
import dev.sitrep.Document;
import dev.sitrep.Sentence;
import dev.sitrep.internal.analysis.AnalyzedDocument;
import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.model.DocumentOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The sentences of a brief's documents, in an order that does not depend on how the documents were given. */
final class Sources {
    private static final Comparator<AnalyzedDocument> TIME_ORDER =
            Comparator.comparing(AnalyzedDocument::document, DocumentOrder.BY_TIME);

    private final List<Extract> extracts = new ArrayList<>();
    private final int firstFresh;
    private int documents;

    /** {@code known} are those that the reader has seen already. */
    Sources(Analyzer analyzer, List<AnalyzedDocument> known, List<AnalyzedDocument> fresh) {
        addAll(analyzer, known);
        firstFresh = extracts.size();
        addAll(analyzer, fresh);
    }

    /** The known sentences and then the fresh ones, each at the place of its id. */
    List<Extract> all() {
        return Collections.unmodifiableList(extracts);
    }

    List<Extract> known() {
        return all().subList(0, firstFresh);
    }

    /** Those that a brief may use. */
    List<Extract> fresh() {
        return all().subList(firstFresh, extracts.size());
    }

    boolean isKnown(Extract extract) {
        return extract.id() < firstFresh;
    }

    Extract get(int id) {
        return extracts.get(id);
    }

    Extract find(Brief.Citation citation) {
        return extracts.stream()
                .filter(extract -> extract.shown().sentence().index()
                                == citation.sentence().index()
                        && extract.document().document().equals(citation.document()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(citation.document() + " has no sentence "
                        + citation.sentence().index()));
    }

    int documents() {
        return documents;
    }

    Optional<Extract> before(Extract extract) {
        return Optional.of(extract.id() - 1)
                .filter(id -> id >= 0)
                .map(extracts::get)
                .filter(other -> other.source() == extract.source());
    }

    /** The fresh sentences that are whole, or all of them if none is, as in another language. */
    List<Extract> usable() {
        List<Extract> whole = fresh().stream().filter(Extract::isWhole).toList();
        return whole.isEmpty() ? fresh() : whole;
    }

    private void addAll(Analyzer analyzer, List<AnalyzedDocument> given) {
        Set<Document> seen = new HashSet<>();
        for (AnalyzedDocument document : given.stream().sorted(TIME_ORDER).toList()) {
            if (!seen.add(document.document())) {
                continue;
            }
            for (int position = 0; position < document.sentences().size(); position++) {
                AnalyzedSentence sentence = document.sentences().get(position);
                if (!sentence.words().isEmpty()) {
                    extracts.add(
                            new Extract(extracts.size(), documents, document, position, tidied(analyzer, sentence)));
                }
            }
            documents++;
        }
    }

    private static AnalyzedSentence tidied(Analyzer analyzer, AnalyzedSentence original) {
        String text = Connectives.dropLeading(original.text());
        Sentence span = original.sentence();
        return text.equals(span.text())
                ? original
                : analyzer.sentence(new Sentence(span.index(), span.start(), span.end(), text));
    }
}
