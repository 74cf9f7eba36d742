package nonet.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import nonet.Samples;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Preset;
import nonet.text.Language;
import nonet.text.Messages;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

class PdfTest {
    @ParameterizedTest
    @ValueSource(strings = {"数独の本", "سودوكو", "סודוקו"})
    void aTitleInAnotherScriptIsDrawnAndNotReplaced(String title) throws IOException {
        try (PDDocument titled = pdf(title, Samples.EASY);
                PDDocument untitled = pdf("", Samples.EASY)) {
            assertThat(new PDFTextStripper().getText(titled)).doesNotContain("?");
            assertThat(inkOfHeading(titled)).isGreaterThan(50);
            assertThat(inkOfHeading(untitled)).isZero();
        }
    }

    @Test
    void aTitleInOurFontStaysTextAndALongOneIsShortened() throws IOException {
        try (PDDocument pdf = pdf("Судоку ".repeat(5000), Samples.EASY)) {
            assertThat(new PDFTextStripper().getText(pdf))
                    .startsWith("Судоку Судоку")
                    .contains("…");
        }
    }

    @ParameterizedTest
    @FieldSource("nonet.engine.grid.Preset#OFFERED")
    void noColourOnPaperIsTranslucent(Preset preset) throws IOException {
        try (PDDocument pdf = pdf("", Samples.of(preset, 1))) {
            PDResources page = pdf.getPage(0).getResources();
            PDResources drawing = ((PDFormXObject)
                            page.getXObject(page.getXObjectNames().iterator().next()))
                    .getResources();
            assertThat(drawing.getExtGStateNames())
                    .map(drawing::getExtGState)
                    .allSatisfy(state -> assertThat(Arrays.asList(
                                    state.getStrokingAlphaConstant(), state.getNonStrokingAlphaConstant()))
                            .isSubsetOf(null, 1f));
        }
    }

    @ParameterizedTest
    @EnumSource(Book.Paper.class)
    void noSumOfACageIsSmallerThanSevenPoints(Book.Paper paper) throws IOException {
        Book.Entry killer = Book.Entry.of(new Messages(Language.ENGLISH), Samples.of(Preset.KILLER, 1), "");
        List<Float> sizes = new ArrayList<>();
        PDFTextStripper reader = new PDFTextStripper() {
            @Override
            protected void processTextPosition(TextPosition letter) {
                sizes.add(letter.getYScale());
            }
        };
        try (PDDocument pdf = Loader.loadPDF(
                Pdf.of(new Book(List.of(killer), new Book.Layout(paper, 6, "T", "1 puzzle", "Solutions", false))))) {
            assertThat(pdf.getNumberOfPages()).isEqualTo(3);
            reader.setEndPage(2);
            reader.getText(pdf);
        }
        assertThat(sizes)
                .hasSizeGreaterThan(killer.puzzle().rules().sums().size())
                .allMatch(size -> size >= 7);
    }

    private static PDDocument pdf(String title, Puzzle puzzle) throws IOException {
        Book.Entry entry = Book.Entry.of(new Messages(Language.ENGLISH), puzzle, "");
        return Loader.loadPDF(
                Pdf.of(new Book(List.of(entry), new Book.Layout(Book.Paper.A4, 1, title, "", "", false))));
    }

    private static long inkOfHeading(PDDocument pdf) throws IOException {
        BufferedImage page = new PDFRenderer(pdf).renderImage(0);
        return Arrays.stream(page.getRGB(0, 0, page.getWidth(), 62, null, 0, page.getWidth()))
                .filter(pixel -> pixel != Color.WHITE.getRGB())
                .count();
    }
}
