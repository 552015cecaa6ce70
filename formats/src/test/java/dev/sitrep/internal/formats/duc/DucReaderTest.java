package dev.sitrep.internal.formats.duc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sitrep.Document;
import dev.sitrep.InputException;
import dev.sitrep.internal.formats.DocumentReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DucReaderTest {
    @Test
    void readsAquaintWithItsIndentedParagraphsAndQuotes() throws IOException {
        Document document = read("""
                <DOC>
                <DOCNO> APW19990707.0181 </DOCNO>
                <DATE_TIME> 1999-07-07 13:45:12 </DATE_TIME>
                <BODY><HEADLINE> Dam Fails &UR; </HEADLINE>
                <TEXT>
                \tThe dam of AT&AMP;T
                failed.
                \t``Run,'' police said. <ANNOTATION> (STORY CAN END HERE) </ANNOTATION>
                </TEXT></BODY>
                </DOC>
                """).get(0);
        assertThat(document)
                .isEqualTo(Document.ofText("The dam of AT&T failed.\n\n\"Run,\" police said.")
                        .id("APW19990707.0181")
                        .title("Dam Fails")
                        .source("APW")
                        .time(Instant.parse("1999-07-07T13:45:12Z"))
                        .build());
    }

    @Test
    void findsTheDayWhereEachCorpusKeepsIt() throws IOException {
        String text = "<TEXT><P>One.</P><P>Two.</P></TEXT></DOC>\n";
        List<Document> documents = read("<DOC id=\"AFP_ENG_20050102.0001\" type=\"story\">" + text
                + "<DOC><DOCNO> LA010389-0001 </DOCNO><DATE><P>January 3, 1989, Tuesday</P></DATE>" + text
                + "<DOC><DOCNO>FT921-12</DOCNO><DATE>920115\n</DATE>" + text
                + "<DOC><DOCNO> AP880911-0016 </DOCNO>" + text);
        assertThat(documents)
                .extracting(document -> String.valueOf(document.time()).substring(0, 10))
                .containsExactly("2005-01-02", "1989-01-03", "1992-01-15", "1988-09-11");
        assertThat(documents).extracting(Document::text).containsOnly("One.\n\nTwo.");
    }

    @Test
    void namesTheLineOfADocumentThatIsCutOff() {
        assertThatThrownBy(() -> read("<DOC><TEXT>One.</TEXT></DOC>\n<DOC><TEXT>Tw"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("line 2: the document has no closing");
    }

    private static List<Document> read(String content) throws IOException {
        List<Document> documents = new ArrayList<>();
        try (InputStream in = new ByteArrayInputStream(content.getBytes(StandardCharsets.UTF_8))) {
            new DocumentReader().read(in, "APW19990707.0181", documents::add);
        }
        return documents;
    }
}
