package dev.sitrep.internal.formats.office;

import dev.sitrep.internal.formats.input.Draft;
import dev.sitrep.internal.formats.input.Field;
import dev.sitrep.internal.formats.input.Limits;
import dev.sitrep.internal.formats.input.UnreadableException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.poi.ooxml.POIXMLProperties;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.xwpf.usermodel.IBodyElement;
import org.apache.poi.xwpf.usermodel.XWPFDocument;
import org.apache.poi.xwpf.usermodel.XWPFParagraph;
import org.apache.poi.xwpf.usermodel.XWPFSDT;
import org.apache.poi.xwpf.usermodel.XWPFTable;
import org.apache.poi.xwpf.usermodel.XWPFTableCell;
import org.apache.poi.xwpf.usermodel.XWPFTableRow;
import org.apache.xmlbeans.XmlObject;

/** Reads a Word file's paragraphs, tables and text boxes as one document, with tracked changes accepted. */
final class DocxReader {
    private static final String TEXT_BOXES =
            "declare namespace w='http://schemas.openxmlformats.org/wordprocessingml/2006/main' .//w:txbxContent/w:p";

    private DocxReader() {}

    static Draft draft(OPCPackage archive) throws UnreadableException {
        List<String> paragraphs = new ArrayList<>();
        Draft draft = new Draft();
        try {
            XWPFDocument word = new XWPFDocument(archive);
            collect(word.getBodyElements(), paragraphs);
            POIXMLProperties.CoreProperties properties = word.getProperties().getCoreProperties();
            draft.set(Field.TITLE, properties.getTitle());
            if (properties.getCreated() != null) {
                draft.lastResortTime(properties.getCreated().toInstant().toString());
            }
        } catch (IOException | RuntimeException e) {
            throw OfficeReader.damaged(e);
        } catch (StackOverflowError e) {
            throw Limits.tooDeep();
        }
        String text = paragraphs.stream()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n\n"));
        if (text.isEmpty()) {
            throw new UnreadableException("the Word file has no text");
        }
        return draft.set(Field.TEXT, text);
    }

    private static void collect(List<IBodyElement> body, List<String> paragraphs) {
        for (IBodyElement element : body) {
            if (element instanceof XWPFParagraph paragraph) {
                paragraphs.add(paragraph.getText());
                paragraphs.addAll(textBoxes(paragraph));
            } else if (element instanceof XWPFSDT control) {
                paragraphs.add(control.getContent().getText());
            } else if (element instanceof XWPFTable table) {
                for (XWPFTableRow row : table.getRows()) {
                    for (XWPFTableCell cell : row.getTableCells()) {
                        collect(cell.getBodyElements(), paragraphs);
                    }
                }
            }
        }
    }

    /** Word stores each box twice, for new readers and old, and POI gives the text of only some. */
    private static List<String> textBoxes(XWPFParagraph paragraph) {
        String known = paragraph.getText();
        return Arrays.stream(paragraph.getCTP().selectPath(TEXT_BOXES))
                .map(DocxReader::text)
                .distinct()
                .filter(text -> !known.contains(text))
                .toList();
    }

    private static String text(XmlObject paragraph) {
        try (var cursor = paragraph.newCursor()) {
            return cursor.getTextValue();
        }
    }
}
