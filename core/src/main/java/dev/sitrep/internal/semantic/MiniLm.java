package dev.sitrep.internal.semantic;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import dev.sitrep.internal.model.Lazy;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * The all-MiniLM-L6-v2 sentence encoder (Wang et al. 2020, trained as in Reimers and Gurevych 2019), with 8-bit weights:
 * the mean of a six-layer transformer's token vectors.
 *
 * <p>The quantised model scales its activations by the whole batch, so a batch would make a sentence's vector depend on
 * its neighbours. Each call therefore takes one sentence, and runs on the caller's thread alone.
 */
final class MiniLm implements Encoder {
    static final int DIMENSIONS = 384;

    /** The length that the model was trained on. The rest of a longer text is ignored. */
    static final int MAX_PIECES = 128;

    private static final String MODEL = "/all-minilm-l6-v2-q.onnx";
    private static final String TOKENIZER = "/all-minilm-l6-v2-q-tokenizer.json";
    private static final Lazy<MiniLm> SHARED = new Lazy<>(MiniLm::new);

    private final OrtEnvironment runtime;
    private final OrtSession session;
    private final WordPiece wordPiece;

    private MiniLm() {
        // These overlap with unpacking the native library. They get threads of their own, because every thread of the
        // common pool may already be waiting for this constructor.
        Executor ownThread = task -> new Thread(task, "minilm-loader").start();
        CompletableFuture<byte[]> model = CompletableFuture.supplyAsync(() -> resource(MODEL), ownThread);
        CompletableFuture<WordPiece> pieces = CompletableFuture.supplyAsync(MiniLm::wordPiece, ownThread);
        runtime = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_ERROR);
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            runtime.setTelemetry(false);
            options.setIntraOpNumThreads(1);
            options.setInterOpNumThreads(1);
            // The level above this one only lays out convolutions, and adds half to the time of loading.
            options.setOptimizationLevel(OrtSession.SessionOptions.OptLevel.EXTENDED_OPT);
            session = runtime.createSession(model.join(), options);
        } catch (OrtException e) {
            throw new IllegalStateException("ONNX Runtime could not load MiniLM", e);
        }
        wordPiece = pieces.join();
    }

    static MiniLm shared() {
        return SHARED.get();
    }

    @Override
    public float[] encode(String text) {
        long[] ids = wordPiece.tokenize(text, MAX_PIECES);
        float[] sum = new float[DIMENSIONS];
        if (ids.length == 2) {
            return sum;
        }
        long[] ones = new long[ids.length];
        Arrays.fill(ones, 1);
        try (OnnxTensor pieces = tensor(ids);
                OnnxTensor mask = tensor(ones);
                OnnxTensor segments = tensor(new long[ids.length]);
                OrtSession.Result result =
                        session.run(Map.of("input_ids", pieces, "attention_mask", mask, "token_type_ids", segments))) {
            FloatBuffer tokens = ((OnnxTensor) result.get(0)).getFloatBuffer();
            float[] token = new float[DIMENSIONS];
            while (tokens.hasRemaining()) {
                tokens.get(token);
                Vectors.addTo(sum, 1, token);
            }
        } catch (OrtException e) {
            throw new IllegalStateException("ONNX Runtime could not run MiniLM", e);
        }
        return Vectors.normalise(sum);
    }

    private OnnxTensor tensor(long[] values) throws OrtException {
        return OnnxTensor.createTensor(runtime, LongBuffer.wrap(values), new long[] {1, values.length});
    }

    /** The tokenizer's file ends with its vocabulary, a line a piece in order of id, so no JSON parser is needed. */
    static WordPiece wordPiece() {
        String json = new String(resource(TOKENIZER), StandardCharsets.UTF_8);
        List<String> pieces = new ArrayList<>();
        int line = json.indexOf('\n', json.indexOf("\"vocab\""));
        for (int open = json.indexOf('"', line); open >= 0; open = json.indexOf('"', line)) {
            line = json.indexOf('\n', open);
            // Only the quotation mark and the backslash are escaped, and each is a piece by itself.
            int from = json.charAt(open + 1) == '\\' ? open + 2 : open + 1;
            pieces.add(json.substring(from, json.lastIndexOf('"', line)));
        }
        return new WordPiece(pieces);
    }

    private static byte[] resource(String name) {
        try (InputStream in = MiniLm.class.getResourceAsStream(name)) {
            return Objects.requireNonNull(in, name).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
