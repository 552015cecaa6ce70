package dev.sitrep.internal.lab.geo;

import dev.sitrep.InputException;
import dev.sitrep.internal.lab.data.DataFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** The articles of GeoVirus (Gritta et al. 2018), in which people marked every place and gave its coordinates. */
public final class GeoVirus {
    /** A marked place. {@code start} is a char offset from 0. */
    public record Location(String name, int start, double lat, double lon) {}

    public record Article(String text, List<Location> locations) {}

    private GeoVirus() {}

    public static List<Article> read(Path file) throws IOException {
        try (BufferedReader reader = DataFiles.open(file)) {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            Element root =
                    factory.newDocumentBuilder().parse(new InputSource(reader)).getDocumentElement();
            return children(root, "article").stream()
                    .map(article -> new Article(
                            text(article, "text"),
                            children(article, "location").stream()
                                    .map(GeoVirus::location)
                                    .toList()))
                    .toList();
        } catch (SAXException | ParserConfigurationException | IllegalArgumentException e) {
            throw new InputException(file + ": not in GeoVirus's form: " + e.getMessage(), e);
        }
    }

    private static Location location(Element location) {
        return new Location(
                text(location, "name"),
                Integer.parseInt(text(location, "start")) - 1,
                Double.parseDouble(text(location, "lat")),
                Double.parseDouble(text(location, "lon")));
    }

    private static String text(Element parent, String tag) {
        return children(parent, tag).stream()
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("<" + parent.getTagName() + "> has no <" + tag + ">"))
                .getTextContent();
    }

    private static List<Element> children(Element parent, String tag) {
        NodeList nodes = parent.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }
}
