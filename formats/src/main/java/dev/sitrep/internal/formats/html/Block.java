package dev.sitrep.internal.formats.html;

import org.jsoup.nodes.Element;

/**
 * A run of text that a browser sets apart from its neighbours.
 *
 * @param element the innermost block element around it
 * @param linked how many of its characters are inside links
 */
public record Block(Element element, String text, int linked) {
    public double linkShare() {
        return Math.min(1, (double) linked / text.length());
    }
}
