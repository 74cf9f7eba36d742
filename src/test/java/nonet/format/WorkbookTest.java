package nonet.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import nonet.Samples;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.format.FormatException.Cause;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorkbookTest {
    private static final String RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    @ParameterizedTest
    @CsvSource({"0,0", "4,6", "300,15"})
    void aGridIsFoundAnywhereInASheetAndSoAreLines(int top, int left) throws IOException {
        Grid grid = Samples.EXPERT.givens();
        StringBuilder rows = new StringBuilder();
        for (int row = 0; row < 9; row++) {
            rows.append("<row r='%d'>".formatted(top + row + 1));
            for (Cell cell : Rules.CLASSIC.rows().get(row).cells().intersect(grid.filled())) {
                rows.append("<c r='%c%d'><v>%d</v></c>"
                        .formatted('A' + left + cell.column(), top + row + 1, grid.get(cell)));
            }
            rows.append("</row>");
        }
        String lines =
                "<row r='1'><c r='A1' t='s'><v>0</v></c></row><row r='2'><c r='A2'><v>8.3000000000000003E+80</v></c></row>";

        Contents contents = read(workbook(Samples.EASY.givens().toString(), rows.toString(), lines));

        assertThat(contents.puzzles()).map(Imported::givens).containsExactly(grid, Samples.EASY.givens());
        assertThat(contents.faults()).map(FormatException::reason).containsExactly(Cause.ROUNDED);
    }

    @Test
    void anArchiveThatIsCutIsNoWorkbookOrUnpacksTooFarIsRefused() throws IOException {
        byte[] whole = workbook("a", "", "");
        for (byte[] bad : List.of(Arrays.copyOf(whole, whole.length / 2), zip(Map.of("content.xml", "<a/>")))) {
            assertThat(read(bad).faults()).map(FormatException::reason).containsExactly(Cause.WORKBOOK);
        }
        assertThat(read(workbook("a".repeat(51 << 20), "", "")).faults())
                .map(FormatException::reason)
                .containsExactly(Cause.LARGE_WORKBOOK);
    }

    private static Contents read(byte[] file) throws IOException {
        return PuzzleReader.readAll(new ByteArrayInputStream(file));
    }

    /** Writes a workbook that holds one line of text, for the installer's check. Takes the text and the file. */
    public static void main(String[] arguments) throws IOException {
        Files.write(Path.of(arguments[1]), workbook(arguments[0], "<row r='1'><c r='A1' t='s'><v>0</v></c></row>", ""));
    }

    private static byte[] workbook(String sharedString, String firstSheet, String secondSheet) throws IOException {
        String type =
                "<Override PartName='/xl/%s.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.%s+xml'/>";
        String relation = "<Relationship Id='r%d' Type='" + RELATIONS + "/worksheet' Target='%s.xml'/>";
        return zip(Map.of(
                "[Content_Types].xml",
                        "<Types>" + type.formatted("workbook", "sheet.main")
                                + type.formatted("sharedStrings", "sharedStrings") + "</Types>",
                "xl/workbook.xml",
                        "<workbook xmlns:r='" + RELATIONS
                                + "'><sheets><sheet name='a' sheetId='1' r:id='r1'/><sheet name='b' sheetId='2' r:id='r2'/></sheets></workbook>",
                "xl/_rels/workbook.xml.rels",
                        "<Relationships>" + relation.formatted(1, "a") + relation.formatted(2, "b")
                                + "</Relationships>",
                "xl/sharedStrings.xml", "<sst><si><t>" + sharedString + "</t></si></sst>",
                "xl/a.xml", "<worksheet><sheetData>" + firstSheet + "</sheetData></worksheet>",
                "xl/b.xml", "<worksheet><sheetData>" + secondSheet + "</sheetData></worksheet>"));
    }

    private static byte[] zip(Map<String, String> parts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
