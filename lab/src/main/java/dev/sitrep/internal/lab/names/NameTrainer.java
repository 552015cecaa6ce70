package dev.sitrep.internal.lab.names;

import dev.sitrep.internal.geo.Gazetteer;
import dev.sitrep.internal.lab.data.Manifest;
import dev.sitrep.internal.model.Models;
import dev.sitrep.internal.names.NameFeatures;
import dev.sitrep.internal.names.NameTagger;
import dev.sitrep.internal.names.Tags;
import dev.sitrep.internal.text.Lexicon;
import dev.sitrep.internal.text.Token;
import dev.sitrep.internal.text.Tokenizer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Trains the {@link NameTagger} on labelled sentences. */
public final class NameTrainer {
    private static final int BUCKETS = 1 << 19;
    private static final int EPOCHS = 3;
    private static final double WORD_DROPOUT = 0.1;
    private static final int HELD_OUT_EVERY = 50;

    private final Lexicon lexicon;
    private final Gazetteer gazetteer;
    private final Random random;
    private final Perceptron perceptron = new Perceptron(BUCKETS);

    private NameTrainer(Models models, long seed) {
        lexicon = Lexicon.of(models);
        gazetteer = Gazetteer.of(models);
        random = new Random(seed);
    }

    /** Writes the model into {@code out}, and returns the sentences that were held out: one in 50. */
    public static List<LabelledSentence> train(Path labels, Path out, Models models, long seed) throws IOException {
        List<LabelledSentence> training = new ArrayList<>();
        List<LabelledSentence> heldOut = new ArrayList<>();
        for (LabelledSentence sentence : LabelledSentence.read(labels)) {
            ((training.size() + heldOut.size() + 1) % HELD_OUT_EVERY == 0 ? heldOut : training).add(sentence);
        }
        NameTrainer trainer = new NameTrainer(models, seed);
        Variants variants = new Variants(trainer.gazetteer, trainer.random);
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(training, trainer.random);
            training.forEach(sentence -> trainer.learn(variants.of(sentence)));
        }
        new Manifest(seed)
                .input(labels)
                .setting("sentences", training.size())
                .setting("buckets", BUCKETS)
                .setting("epochs", EPOCHS)
                .setting("wordDropout", WORD_DROPOUT)
                .write(out.resolve(NameTagger.FILE), NameTagger.VERSION, trainer.perceptron::write);
        return heldOut;
    }

    private void learn(LabelledSentence sentence) {
        List<Token> tokens = Tokenizer.tokenize(sentence.text());
        NameFeatures features = new NameFeatures(tokens, lexicon, gazetteer);
        int[] @Nullable [] hashes = new int[tokens.size()][];
        int[] tags = new int[tokens.size()];
        for (int i = 0; i < tokens.size(); i++) {
            if (!features.mayBeName(i)) {
                continue;
            }
            int[] own = new int[NameFeatures.PER_TOKEN];
            features.fill(i, random.nextDouble() < WORD_DROPOUT, own);
            hashes[i] = own;
            Token token = tokens.get(i);
            for (LabelledSentence.Label name : sentence.names()) {
                if (token.start() >= name.start() && token.start() < name.end()) {
                    boolean first =
                            i == 0 || tags[i - 1] == 0 || tokens.get(i - 1).start() < name.start();
                    tags[i] = first && !token.isWord() ? 0 : Tags.of(name.kind(), first);
                }
            }
        }
        perceptron.learn(hashes, tags);
    }
}
