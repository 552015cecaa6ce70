package dev.sitrep.internal.origin;

import static dev.sitrep.internal.origin.Articles.OWN_REPORT;
import static dev.sitrep.internal.origin.Articles.WIRE;
import static dev.sitrep.internal.origin.Articles.article;
import static dev.sitrep.internal.origin.Articles.joined;
import static dev.sitrep.internal.origin.Articles.support;
import static dev.sitrep.internal.origin.Articles.trace;
import static dev.sitrep.internal.origin.Lineage.Kind.COPY;
import static dev.sitrep.internal.origin.Lineage.Kind.ORIGINAL;
import static dev.sitrep.internal.origin.Lineage.Kind.REVISION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sitrep.Document;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OriginsTest {
    @Test
    void oneWireStoryInThreeOutletsIsThreeCopiesAndOneOrigin() {
        Document first =
                article("a", 0, WIRE).source("Herald").title("Dam bursts").build();
        Document trimmed = article("b", 1, WIRE.subList(0, 2))
                .source("Post")
                .title("Villages flooded")
                .build();
        Document added = article("c", 2, "Courier", joined(WIRE, List.of("Our town has opened a fund for them.")));

        assertThat(trace(added, first, trimmed)).extracting(Lineage::kind).containsExactly(ORIGINAL, COPY, COPY);
        assertThat(trace(added, first, trimmed)).extracting(Lineage::origin).containsOnly(first);
        Support support = support(added, first, trimmed);
        assertThat(support.sayings()).extracting(Saying::document).containsExactly(first, trimmed, added);
        assertThat(support.origins()).isEqualTo(1);
    }

    @Test
    void anArticleWithANewHeadlineAddressOrTollIsARevision() {
        Document first = article("a", 0, WIRE)
                .title("Dam bursts")
                .url("https://www.herald.example/dam")
                .build();
        Document headline =
                article("b", 1, WIRE).title("Dam kills 12").url(first.url()).build();
        Document address = article("c", 2, WIRE)
                .url("https://m.herald.example/dam-kills-12")
                .build();
        Document toll = article(
                        "d",
                        3,
                        WIRE.stream().map(text -> text.replace("12", "40")).toList())
                .url("https://herald.example/dam-kills-40")
                .build();
        Document rewritten = article("e", 4, OWN_REPORT).url(first.url()).build();

        assertThat(trace(first, headline, address, toll, rewritten))
                .extracting(Lineage::kind)
                .containsExactly(ORIGINAL, REVISION, REVISION, REVISION, REVISION);
        assertThat(support(first, headline, address, toll, rewritten).origins()).isEqualTo(1);
        assertThat(support(toll, first, headline).sayings())
                .extracting(Saying::document)
                .containsExactly(toll);
    }

    @Test
    void aSharedQuotationMakesNoCopy() {
        String quotation = "\"We will rebuild every one of these houses before the winter comes,\" the governor said.";
        assertThat(trace(
                        article("a", 0, "Herald", joined(WIRE, List.of(quotation))),
                        article("b", 1, "Post", joined(OWN_REPORT, List.of(quotation)))))
                .extracting(Lineage::kind)
                .containsOnly(ORIGINAL);
    }

    @Test
    void emptyAndUndatedDocumentsAreTraced() {
        assertThat(trace(
                        Document.ofText("").build(),
                        Document.ofText("Evacuate.").build(),
                        article("a", 0, null, List.of("Evacuate!"))))
                .extracting(Lineage::kind)
                .containsExactlyInAnyOrder(ORIGINAL, ORIGINAL, COPY);
    }

    @ParameterizedTest
    @CsvSource({
        "BBC News, https://news.bbc.co.uk/1, 1",
        "The Guardian, https://www.theguardian.com/world?page=2, 1",
        "Associated Press, https://apnews.com/a, 1",
        "herald.example, HTTP://WWW.HERALD.EXAMPLE:8080, 1",
        "bbc.co.uk, https://telegraph.co.uk/1, 2",
        "Herald, not an address, 2"
    })
    void articlesOfOnePublisherAreOneOriginHoweverItIsNamed(String source, String url, int origins) {
        assertThat(support(
                                article("a", 0, source, WIRE),
                                article("b", 1, OWN_REPORT).url(url).build())
                        .origins())
                .isEqualTo(origins);
    }

    @Test
    void twoStoriesOfOneAgencyAreOneOrigin() {
        Document one = article("a", 0, "Herald", List.of("QUETTA (Reuters) - " + WIRE.get(0)));
        Document other = article("b", 1, "Post", List.of("QUETTA, Aug 2 (Reuters) - " + OWN_REPORT.get(0)));
        assertThat(support(one, other).sayings())
                .extracting(Saying::independent)
                .containsExactly(true, false);
    }

    @Test
    void anOutletThatCarriesTwoStoriesDoesNotMergeThem() {
        assertThat(support(
                                article("a", 0, "Herald", WIRE),
                                article("b", 1, "Portal", WIRE),
                                article("c", 2, "Post", OWN_REPORT),
                                article("d", 3, "Portal", OWN_REPORT))
                        .origins())
                .isEqualTo(2);
    }
}
