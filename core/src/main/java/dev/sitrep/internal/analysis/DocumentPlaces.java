package dev.sitrep.internal.analysis;

import dev.sitrep.Document;
import dev.sitrep.internal.geo.Mention;
import dev.sitrep.internal.geo.Place;
import dev.sitrep.internal.geo.PlaceLookup;
import dev.sitrep.internal.geo.PlaceResolver;
import dev.sitrep.internal.names.Name;
import dev.sitrep.internal.text.SentenceSplitter;
import dev.sitrep.internal.text.Token;
import dev.sitrep.internal.text.Tokenizer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Hands a document's names to the {@link PlaceResolver}, with its title, dateline and demonyms as context. */
final class DocumentPlaces {
    private static final int NO_SENTENCE = -1;

    /** A dateline stands in one of a document's first sentences, after its headline and byline. */
    private static final int OPENING_SENTENCES = 4;

    private final List<Mention> mentions = new ArrayList<>();
    private final List<Integer> sentenceOfMention = new ArrayList<>();

    private DocumentPlaces() {}

    /** The places of each sentence that has any, by the sentence's index. */
    static Map<Integer, List<Place>> find(Analyzer analyzer, Document document, List<AnalyzedSentence> sentences) {
        DocumentPlaces found = new DocumentPlaces();
        if (document.title() != null) {
            found.add(analyzer.sentence(document.title()), NO_SENTENCE);
        }
        PlaceLookup lookup = PlaceLookup.of(analyzer.models());
        Set<Place> background = new LinkedHashSet<>();
        for (int i = 0; i < sentences.size(); i++) {
            AnalyzedSentence sentence = sentences.get(i);
            if (i < OPENING_SENTENCES) {
                found.addDateline(
                        SentenceSplitter.dateline(document, sentence.sentence()),
                        sentence.sentence().index());
            }
            found.add(sentence, sentence.sentence().index());
            background.addAll(lookup.byDemonym(sentence.tokens()));
        }
        List<Optional<Place>> resolved =
                new PlaceResolver(analyzer.models()).resolve(found.mentions, List.copyOf(background));
        Map<Integer, List<Place>> places = new TreeMap<>();
        for (int i = 0; i < resolved.size(); i++) {
            int sentence = found.sentenceOfMention.get(i);
            if (sentence != NO_SENTENCE && resolved.get(i).isPresent()) {
                places.computeIfAbsent(sentence, index -> new ArrayList<>())
                        .add(resolved.get(i).orElseThrow());
            }
        }
        places.replaceAll((sentence, list) -> List.copyOf(list));
        return places;
    }

    private void add(AnalyzedSentence sentence, int index) {
        for (Name name : sentence.names()) {
            Mention.Tagged tagged = switch (name.kind()) {
                case PLACE -> Mention.Tagged.PLACE;
                case PERSON -> Mention.Tagged.PERSON;
                case ORGANISATION -> Mention.Tagged.OTHER;
            };
            mentions.add(new Mention(name.text(), tagged, sentence.tokens(), name.firstToken(), name.endToken()));
            sentenceOfMention.add(index);
        }
    }

    /** In "BANGOR, Maine (AP) —", each part before the agency names a place. */
    private void addDateline(String dateline, int index) {
        String text = dateline.replaceFirst("(?:[(|].*|[\\s:_—–―-]+)$", "");
        List<Token> tokens = Tokenizer.tokenize(text);
        int first = 0;
        for (int end = 1; end <= tokens.size(); end++) {
            if (first < end && (end == tokens.size() || tokens.get(end).text().matches("[,/]"))) {
                String part = Name.of(text, tokens, Name.Kind.PLACE, first, end).text();
                mentions.add(new Mention(part, Mention.Tagged.PLACE, tokens, first, end));
                sentenceOfMention.add(index);
                first = end + 1;
            }
        }
    }
}
