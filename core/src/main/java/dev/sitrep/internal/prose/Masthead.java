package dev.sitrep.internal.prose;

import dev.sitrep.Document;
import dev.sitrep.Sentence;
import dev.sitrep.internal.model.Models;
import dev.sitrep.internal.text.Lexicon;
import dev.sitrep.internal.text.SentenceSplitter;
import dev.sitrep.internal.text.Token;
import dev.sitrep.internal.text.Tokenizer;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What stands above an article's story: its headline, byline, the caption of its picture and a list of highlights. Many
 * of these pass for prose. The signs that give them away here would wrong too many sentences further down.
 *
 * @param wholeArticle false for a snippet, or a few sentences picked from an article, which has no masthead and no lead
 * @param lead the position of the sentence that holds the story's first words
 * @param end the position of the first sentence with nothing of the masthead in it: the lead, or the one after it
 */
public record Masthead(boolean wholeArticle, int lead, int end) {
    /** A document with fewer sentences, or whose indexes show that most are missing, is no whole article. */
    private static final int FEWEST_SENTENCES = 4;

    /** A dateline further down than this opens another story. */
    private static final int MOST_SENTENCES = 5;

    private static final Pattern FURNITURE = Pattern.compile(
            "\\d{4} \\d\\d?[.:]\\d\\d ?[A-Z]{3}|\\bBy (the )?\\p{Lu}|\\([A-Z]\\w+\\) ?--?|\\b[A-Z]\\w\\w\\.? \\d\\d? --"
                    + "|^(Picture|Photo|Join|Watch)\\b|^From \\p{Lu}\\S+ \\p{Lu}\\S+(?: and \\S+ \\S+)?, \\p{Lu}{3}|\\b\\d of \\d+\\.$");

    public static Masthead of(Document document, List<Sentence> sentences, Models models) {
        if (sentences.size() < FEWEST_SENTENCES
                || sentences.get(sentences.size() - 1).index() >= 2 * sentences.size()) {
            return new Masthead(false, 0, 0);
        }
        for (int i = 0; i < Math.min(MOST_SENTENCES, sentences.size() - 1); i++) {
            if (SentenceSplitter.dateline(document, sentences.get(i)).contains("(")) {
                return new Masthead(true, i, i);
            }
            if (Residue.AGENCY.matcher(sentences.get(i).text()).find()) {
                return new Masthead(true, i, i + 1);
            }
        }
        String text = sentences.get(0).text();
        List<Token> tokens = Tokenizer.tokenize(text);
        Lexicon lexicon = Lexicon.of(models);
        // A document with a title has had its headline taken off.
        if (document.title() == null
                && (FURNITURE.matcher(text).find()
                        || Seams.of(models).chance(SeamFeatures.of(text, tokens, lexicon)) >= Seams.LIKELY)) {
            return new Masthead(true, 0, 1);
        }
        int lead = Captions.mayBe(new Words(text, tokens, lexicon)) ? 1 : 0;
        return new Masthead(true, lead, lead);
    }
}
