package dev.sitrep.internal.brief;

import dev.sitrep.Brief;
import dev.sitrep.Brief.Citation;
import dev.sitrep.Brief.Outcome;
import dev.sitrep.Document;
import dev.sitrep.InputException;
import dev.sitrep.internal.analysis.AnalyzedDocument;
import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.brief.Ordering.Placed;
import dev.sitrep.internal.model.Models;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers a question from documents: selects sentences, orders them and makes paragraphs. Thread-safe. */
public final class Briefer {
    private static final int LONGEST_QUERY = 5_000;

    private final Analyzer analyzer;
    private final Models models;

    public Briefer(Analyzer analyzer, Models models) {
        this.analyzer = analyzer;
        this.models = models;
    }

    /** The order of {@code documents} does not matter. They need times only if the settings have a {@code since}. */
    public Brief brief(String query, List<AnalyzedDocument> documents, BriefSettings settings) {
        return brief(query, List.of(), documents, settings);
    }

    /** Tells only what {@code documents} add to {@code known}, which the reader has seen, whatever their times. */
    public Brief brief(
            String query, List<AnalyzedDocument> known, List<AnalyzedDocument> documents, BriefSettings settings) {
        if (query.isBlank() || query.length() > LONGEST_QUERY) {
            throw new InputException("a query needs from 1 to " + LONGEST_QUERY + " characters, not "
                    + query.strip().length());
        }
        List<AnalyzedDocument> earlier = new ArrayList<>(known);
        List<AnalyzedDocument> later = new ArrayList<>();
        documents.forEach(document -> (isAfter(document.document(), settings.since()) ? later : earlier).add(document));
        Sources sources = new Sources(analyzer, earlier, later);
        List<Citation> sentences = sources.fresh().isEmpty() ? List.of() : write(query, sources, settings);
        Outcome outcome = !sentences.isEmpty()
                ? Outcome.ANSWERED
                : !earlier.isEmpty()
                        ? Outcome.NOTHING_NEW
                        : sources.fresh().isEmpty() ? Outcome.NOT_ANSWERED : Outcome.NOTHING_FITS;
        return new Brief(query, outcome, sentences, List.of());
    }

    private List<Citation> write(String query, Sources sources, BriefSettings settings) {
        LatentVectors vectors = new LatentVectors(models);
        return switch (settings.method()) {
            case SITREP ->
                new CoverageMethod(Question.of(query), sources, settings)
                        .select().stream()
                                .flatMap(passage -> passage.extracts().stream())
                                .sorted(Comparator.comparingInt(Extract::id))
                                .map(extract -> new Citation(
                                        extract.document().document(),
                                        extract.shown().sentence(),
                                        0))
                                .toList();
            case EMBRA ->
                paragraphs(Ordering.of(
                        MarginalRelevance.embra(query, vectors).select(sources, settings).stream()
                                .map(Passage::of)
                                .toList(),
                        sources,
                        vectors));
            case MMR ->
                MarginalRelevance.tfIdf(query, new TermIndex(sources.all())).select(sources, settings).stream()
                        .map(extract -> new Citation(
                                extract.document().document(), extract.shown().sentence(), 0))
                        .toList();
            case LEAD -> lead(sources, settings.words());
        };
    }

    /** DUC's baseline, in whole sentences. */
    private static List<Citation> lead(Sources sources, int words) {
        List<Extract> fresh = sources.fresh();
        AnalyzedDocument latest = fresh.get(fresh.size() - 1).document();
        List<Citation> lead = new ArrayList<>();
        int used = 0;
        for (AnalyzedSentence sentence : latest.sentences()) {
            if (!sentence.words().isEmpty()) {
                used += Extract.wordsIn(sentence.text());
                if (used > words) {
                    break;
                }
                lead.add(new Citation(latest.document(), sentence.sentence(), 0));
            }
        }
        return lead;
    }

    private static List<Citation> paragraphs(List<Placed> ordered) {
        List<Citation> sentences = new ArrayList<>();
        int paragraph = 0;
        for (int i = 0; i < ordered.size(); i++) {
            paragraph += i > 0 && ordered.get(i).theme() != ordered.get(i - 1).theme() ? 1 : 0;
            for (Extract extract : ordered.get(i).passage().extracts()) {
                sentences.add(new Citation(
                        extract.document().document(), extract.shown().sentence(), paragraph));
            }
        }
        return sentences;
    }

    private static boolean isAfter(Document document, @Nullable Instant since) {
        if (since == null) {
            return true;
        }
        Instant time = document.time();
        if (time == null) {
            throw new InputException("document " + document.id() + " has no time, which an update brief needs");
        }
        return time.isAfter(since);
    }
}
