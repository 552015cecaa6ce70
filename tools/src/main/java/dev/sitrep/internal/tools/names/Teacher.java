package dev.sitrep.internal.tools.names;

import dev.sitrep.internal.lab.names.LabelledSentence;
import dev.sitrep.internal.names.Name;
import edu.emory.mathcs.nlp.component.template.node.NLPNode;
import edu.emory.mathcs.nlp.decode.NLPDecoder;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** NLP4J's name tagger (Choi 2016), with its OntoNotes labels brought to Sitrep's three kinds. */
final class Teacher {
    private static final String CONFIGURATION = """
            <configuration>
              <lexica>
                <ambiguity_classes field="word_form_simplified_lowercase">%1$slexica/en-ambiguity-classes-simplified-lowercase.xz</ambiguity_classes>
                <word_clusters field="word_form_simplified_lowercase">%1$slexica/en-brown-clusters-simplified-lowercase.xz</word_clusters>
                <named_entity_gazetteers field="word_form_simplified">%1$slexica/en-named-entity-gazetteers-simplified.xz</named_entity_gazetteers>
                <word_embeddings field="word_form_undigitalized">%1$slexica/en-word-embeddings-undigitalized.xz</word_embeddings>
              </lexica>
              <models>
                <pos>%1$smodels/en-pos.xz</pos>
                <ner>%1$smodels/en-ner.xz</ner>
              </models>
            </configuration>
            """.formatted("edu/emory/mathcs/nlp/");
    private static final Map<String, Name.Kind> KINDS = Map.of(
            "PERSON", Name.Kind.PERSON,
            "ORG", Name.Kind.ORGANISATION,
            "GPE", Name.Kind.PLACE,
            "LOC", Name.Kind.PLACE,
            "FAC", Name.Kind.PLACE);

    private final NLPDecoder decoder =
            new NLPDecoder(new ByteArrayInputStream(CONFIGURATION.getBytes(StandardCharsets.UTF_8)));

    LabelledSentence label(String text) {
        // NLP4J was trained on straight quotes. Each replacement keeps the offsets.
        NLPNode[] nodes = decoder.decode(text.replaceAll("[‘’]", "'").replaceAll("[“”]", "\""));
        List<LabelledSentence.Label> names = new ArrayList<>();
        int first = 1;
        for (int i = 1; i < nodes.length; i++) {
            String tag = nodes[i].getNamedEntityTag();
            if (tag.startsWith("B") || tag.startsWith("U") || tag.equals("O")) {
                first = tag.equals("O") ? i + 1 : i;
            }
            Name.Kind kind = KINDS.get(tag.substring(tag.indexOf('-') + 1));
            if (kind != null && (tag.startsWith("L") || tag.startsWith("U"))) {
                // OntoNotes counts an article and a possessive ending as part of a name.
                int from = nodes[first].getWordForm().equalsIgnoreCase("the") ? first + 1 : first;
                int to = nodes[i].getWordForm().matches("'s?") ? i - 1 : i;
                if (from <= to) {
                    names.add(new LabelledSentence.Label(nodes[from].getStartOffset(), nodes[to].getEndOffset(), kind));
                }
                first = i + 1;
            }
        }
        return new LabelledSentence(text, names);
    }
}
