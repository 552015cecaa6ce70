package dev.sitrep.internal.news;

import dev.sitrep.internal.analysis.AnalyzedSentence;
import dev.sitrep.internal.batch.Candidate;
import dev.sitrep.internal.batch.Told;
import dev.sitrep.internal.names.Name;
import java.util.List;
import java.util.Optional;

/** Finds a person whom a sentence calls by surname alone, and whom the reader has not met. */
final class Strangers {
    /** How many sentences back an article's introduction of a person is looked for. */
    private static final int LOOK_BACK = 50;

    private Strangers() {}

    /** The surnames that rely on a full name earlier in the article. Those in the query need none. */
    static List<String> surnames(Candidate candidate, AnalyzedSentence query) {
        List<AnalyzedSentence> before = candidate
                .document()
                .sentences()
                .subList(Math.max(0, candidate.position() - LOOK_BACK), candidate.position());
        return candidate.sentence().names().stream()
                .filter(name -> isBareSurname(name))
                .map(name ->
                        candidate.sentence().tokens().get(name.firstToken()).normal())
                .filter(surname -> !query.words().contains(surname))
                .filter(surname -> before.stream().anyMatch(sentence -> introduces(sentence, surname)))
                .toList();
    }

    static Optional<String> among(List<String> surnames, List<Told> told) {
        return surnames.stream()
                .filter(surname -> told.stream()
                        .noneMatch(earlier -> earlier.sentence().words().contains(surname)))
                .findFirst();
    }

    private static boolean introduces(AnalyzedSentence sentence, String surname) {
        return sentence.words().contains(surname)
                && sentence.names().stream()
                        .anyMatch(name -> name.kind() == Name.Kind.PERSON
                                && !isBareSurname(name)
                                && sentence.tokens()
                                        .get(name.endToken() - 1)
                                        .normal()
                                        .equals(surname));
    }

    private static boolean isBareSurname(Name name) {
        return name.kind() == Name.Kind.PERSON && name.endToken() - name.firstToken() == 1;
    }
}
