package dev.sitrep.internal.text;

import dev.sitrep.internal.model.BinaryOutput;
import dev.sitrep.internal.model.Models;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** What is known of English words out of context: each one's lemma, its possible classes, and its usual letter case. */
public final class Lexicon {
    public static final String FILE = "lemmas.bin";
    public static final int VERSION = 1;

    /** Something that a word can be. Stored by position: add to the end only. */
    public enum Trait {
        NOUN,
        ADJECTIVE,
        ADVERB,
        /** "strike" */
        VERB_BASE,
        /** "strikes" */
        VERB_PRESENT,
        /** "struck", "stricken" */
        VERB_PAST,
        /** "striking" */
        VERB_GERUND,
        /** Used as a verb more often than as a noun. */
        MOSTLY_VERB,
        PLURAL,
        /** In its usual sense, a kind of person: "fishermen", "Haitians". */
        PERSON,
        ANIMAL,
        /** Inside a sentence, seldom has a capital. */
        USUALLY_LOWER_CASE,
        /** Inside a sentence, nearly always has a capital. */
        USUALLY_CAPITALISED,
        /** Inside a sentence, is mostly all in capitals: "NATO". */
        ACRONYM;

        public int bit() {
            return 1 << ordinal();
        }
    }

    /** A word's lemma, which must have an entry too, and the bits of its traits. */
    public record Entry(String lemma, int traits) {}

    private static final int KNOWN = 1 << 15;

    private final StringTable words;
    private final int[] lemmas;
    private final short[] traits;

    private Lexicon(StringTable words, int[] lemmas, short[] traits) {
        this.words = words;
        this.lemmas = lemmas;
        this.traits = traits;
    }

    public static Lexicon of(Models models) {
        return models.load(
                FILE,
                VERSION,
                Lexicon.class,
                (in, version) -> new Lexicon(StringTable.read(in), in.getInts(), in.getShorts()));
    }

    public static void write(SortedMap<String, Entry> entries, BinaryOutput out) {
        StringTable words = StringTable.of(entries.keySet());
        int[] lemmas = new int[entries.size()];
        short[] traits = new short[entries.size()];
        entries.forEach((word, entry) -> {
            lemmas[words.indexOf(word)] = words.indexOf(entry.lemma());
            traits[words.indexOf(word)] = (short) entry.traits();
        });
        words.write(out);
        out.putInts(lemmas);
        out.putShorts(traits);
    }

    /** The bits of a lower-case word's traits; 0 only if the word is unknown. */
    public int traits(String word) {
        int index = words.indexOf(word);
        return index < 0 ? 0 : KNOWN | traits[index];
    }

    public boolean is(String word, Trait trait) {
        return (traits(word) & trait.bit()) != 0;
    }

    public boolean knows(String word) {
        return words.indexOf(word) >= 0;
    }

    @Nullable
    String lemma(String word) {
        int index = words.indexOf(word);
        if (index < 0) {
            return null;
        }
        return lemmas[index] == index ? word : words.get(lemmas[index]);
    }
}
