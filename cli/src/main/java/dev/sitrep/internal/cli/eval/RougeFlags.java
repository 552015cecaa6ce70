package dev.sitrep.internal.cli.eval;

import dev.sitrep.internal.lab.rouge.Rouge;
import dev.sitrep.internal.lab.rouge.RougeOptions;
import java.io.PrintWriter;
import java.util.List;
import picocli.CommandLine.Option;

/** The flags that say how ROUGE is computed. */
final class RougeFlags {
    @Option(names = "--stem", description = "Stem words, as ROUGE-1.5.5's -m does.")
    private boolean stem;

    @Option(names = "--jackknife", description = "Average over the sets that leave one reference out, as DUC does.")
    private boolean jackknife;

    @Option(names = "--unicode", description = "Count letters of every script. ROUGE-1.5.5 sees only a-z and 0-9.")
    private boolean unicode;

    RougeOptions options(int wordLimit) {
        return new RougeOptions(stem, wordLimit, jackknife, unicode);
    }

    void warnOfIgnoredScript(List<String> texts, PrintWriter err) {
        if (!unicode && texts.stream().anyMatch(Rouge::needsUnicode)) {
            err.println(
                    "sitrep: warning: some text is mostly letters that ROUGE-1.5.5 ignores; add --unicode to count them");
        }
    }
}
