package dev.sitrep.internal.lab.data;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.sitrep.InputException;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import org.tukaani.xz.XZInputStream;

/** Reads training and evaluation data: UTF-8 lines, plain or in a {@code .gz} or {@code .xz} file. */
public final class DataFiles {
    private static final ObjectMapper JSON = new ObjectMapper();

    private DataFiles() {}

    /** Finds {@code name} in {@code folder}, compressed or not. */
    public static Path find(Path folder, String name) {
        for (String ending : new String[] {"", ".gz", ".xz"}) {
            if (Files.isRegularFile(folder.resolve(name + ending))) {
                return folder.resolve(name + ending);
            }
        }
        throw new InputException(folder.resolve(name) + ": no such file, plain or as .gz or .xz");
    }

    public static BufferedReader open(Path file) throws IOException {
        InputStream in = new BufferedInputStream(Files.newInputStream(file));
        if (file.toString().endsWith(".gz")) {
            in = new GZIPInputStream(in, 1 << 16);
        } else if (file.toString().endsWith(".xz")) {
            in = new XZInputStream(in);
        }
        return new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
    }

    /**
     * Passes on each line that is not blank. An {@link IllegalArgumentException} from {@code action}, such as a number
     * that does not parse, is reported with the file and the line.
     */
    public static void forEachLine(Path file, Consumer<String> action) {
        int number = 0;
        try (BufferedReader reader = open(file)) {
            for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                String content = ++number == 1 && line.startsWith("\uFEFF") ? line.substring(1) : line;
                if (!content.isBlank()) {
                    action.accept(content);
                }
            }
        } catch (IllegalArgumentException e) {
            throw new InputException(file + ", line " + number + ": " + e.getMessage(), e);
        } catch (IOException e) {
            throw new InputException(file + ": " + (Files.exists(file) ? e.getMessage() : "no such file"), e);
        }
    }

    public static void forEachJson(Path file, Consumer<JsonNode> action) {
        forEachLine(file, line -> {
            try {
                action.accept(JSON.readTree(line));
            } catch (JsonProcessingException e) {
                throw new IllegalArgumentException("not JSON: " + e.getOriginalMessage(), e);
            }
        });
    }
}
