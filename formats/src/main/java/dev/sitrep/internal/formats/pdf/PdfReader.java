package dev.sitrep.internal.formats.pdf;

import dev.sitrep.internal.formats.input.Draft;
import dev.sitrep.internal.formats.input.Field;
import dev.sitrep.internal.formats.input.Intake;
import dev.sitrep.internal.formats.input.Limits;
import dev.sitrep.internal.formats.input.UnreadableException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.InflaterInputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentInformation;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.text.PDFTextStripper;

/** Reads a PDF's text as one document, with a blank line between paragraphs. */
public final class PdfReader {
    private static final Pattern BLANK_LINES = Pattern.compile("\n(?:\\h*+\n)++");

    /** A page's end or a wide gap is no paragraph's end when the sentence carries on, as it does after a full line. */
    private static final Pattern CARRIED_OVER =
            Pattern.compile("(?<=[\\p{Ll},]) ?\n\n(?=\\p{Ll})|(?<=[^\n]{70}[\\p{L},]) ?\n\n");

    private static final Pattern PAGE_NUMBER = Pattern.compile("(?i)(?:page )?\\d{1,4}(?: (?:of|/) \\d{1,4})?");

    private PdfReader() {}

    public static void read(InputStream in, Intake intake) throws IOException {
        byte[] bytes = Limits.bytes(in, Limits.FILE);
        intake.take(() -> {
            try (PDDocument pdf = Loader.loadPDF(bytes)) {
                checkExpansion(pdf);
                return draft(pdf, intake);
            } catch (UnreadableException e) {
                throw e;
            } catch (InvalidPasswordException e) {
                throw new UnreadableException("the PDF needs a password; save a copy without one", e);
            } catch (IOException | RuntimeException | StackOverflowError e) {
                throw new UnreadableException("the PDF is damaged, or is no PDF", e);
            }
        });
    }

    private static Draft draft(PDDocument pdf, Intake intake) throws IOException {
        PDFTextStripper stripper = new PDFTextStripper();
        stripper.setLineSeparator("\n");
        stripper.setParagraphEnd("\n\n");
        StringBuilder pages = new StringBuilder();
        int blank = 0;
        for (int page = 1; page <= pdf.getNumberOfPages(); page++) {
            stripper.setStartPage(page);
            stripper.setEndPage(page);
            String text = stripper.getText(pdf);
            blank += text.isBlank() ? 1 : 0;
            Limits.checkText(
                    pages.append(withoutPageNumber(text, page)).append("\n\n").length());
        }
        if (blank == pdf.getNumberOfPages()) {
            throw new UnreadableException("the PDF has no text; if it is a scan, run it through OCR first");
        }
        if (blank > 0) {
            intake.warn(blank + " of its " + pdf.getNumberOfPages()
                    + " pages have no text; if they are scans, they need OCR");
        }
        PDDocumentInformation about = pdf.getDocumentInformation();
        return new Draft()
                .set(
                        Field.TEXT,
                        CARRIED_OVER
                                .matcher(BLANK_LINES.matcher(pages).replaceAll("\n\n"))
                                .replaceAll("\n")
                                .strip())
                .set(Field.TITLE, about.getTitle())
                .set(Field.URL, intake.address())
                .lastResortTime(
                        about.getCreationDate() == null
                                ? null
                                : about.getCreationDate().toInstant().toString());
    }

    private static String withoutPageNumber(String text, int page) {
        List<String> lines = new ArrayList<>(text.strip().lines().toList());
        for (int end : new int[] {lines.size() - 1, 0}) {
            String line = lines.isEmpty() ? "" : lines.get(end).strip();
            if (PAGE_NUMBER.matcher(line).matches() && List.of(line.split(" ")).contains(String.valueOf(page))) {
                lines.remove(end);
            }
        }
        return String.join("\n", lines);
    }

    /** PDFBox expands a stream in memory, so their sizes are counted first. Images are never expanded. */
    private static void checkExpansion(PDDocument pdf) throws IOException {
        long total = 0;
        byte[] buffer = new byte[1 << 16];
        for (COSObjectKey key : List.copyOf(pdf.getDocument().getXrefTable().keySet())) {
            if (pdf.getDocument().getObjectFromPool(key).getObject() instanceof COSStream stream
                    && !COSName.IMAGE.equals(stream.getCOSName(COSName.SUBTYPE))) {
                try (InputStream content = new InflaterInputStream(stream.createRawInputStream())) {
                    for (int count = 0; count >= 0 && total <= Limits.FILE; count = content.read(buffer)) {
                        total += count;
                    }
                } catch (IOException e) {
                    // The stream is not deflated, or is damaged in a way that PDFBox may yet forgive.
                }
            }
        }
        if (total > Limits.FILE) {
            throw Limits.expandsPast(Limits.FILE);
        }
    }
}
