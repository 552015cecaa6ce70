package dev.sitrep.internal.lab.trec;

import dev.sitrep.Event;
import dev.sitrep.EventType;
import dev.sitrep.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An event as {@code topics.xml} gives it. */
record Topic(String id, Event event, Instant start, Instant end) {
    Topic {
        if (!start.isBefore(end)) {
            throw new IllegalArgumentException("its <end> must come after its <start>");
        }
    }

    boolean covers(Instant time) {
        return !time.isBefore(start) && time.isBefore(end);
    }

    /** Whether the judgments' {@code queryId} means this topic: {@code TS14.11} and {@code 11} both mean 11. */
    boolean isNamedBy(String queryId) {
        return queryId.equals(id) || queryId.endsWith("." + id);
    }

    static List<Topic> readAll(Path file) {
        NodeList events = parse(file).getElementsByTagName("event");
        List<Topic> topics = new ArrayList<>();
        for (int i = 0; i < events.getLength(); i++) {
            try {
                topics.add(of((Element) events.item(i)));
            } catch (IllegalArgumentException | InputException e) {
                throw new InputException(file + ", event " + (i + 1) + ": " + e.getMessage(), e);
            }
        }
        return topics;
    }

    private static Topic of(Element event) {
        EventType type = child(event, "type").flatMap(EventType::named).orElse(EventType.GENERAL);
        return new Topic(
                required(event, "id"),
                new Event(required(event, "query"), type),
                Columns.time(required(event, "start"), "<start>"),
                Columns.time(required(event, "end"), "<end>"));
    }

    private static String required(Element event, String name) {
        return child(event, name).orElseThrow(() -> new IllegalArgumentException("it has no <" + name + ">"));
    }

    private static Optional<String> child(Element event, String name) {
        return Optional.ofNullable(event.getElementsByTagName(name).item(0))
                .map(Node::getTextContent)
                .map(String::strip);
    }

    private static Element parse(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler()); // the parser's own handler also prints each error
            return parser.parse(in).getDocumentElement();
        } catch (SAXParseException e) {
            throw new InputException(file + ", line " + e.getLineNumber() + ": " + e.getMessage(), e);
        } catch (IOException | SAXException e) {
            throw new InputException(file + ": " + e.getMessage(), e);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException("the platform's parser has these features", e);
        }
    }
}
