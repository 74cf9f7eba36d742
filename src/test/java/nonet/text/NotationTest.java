package nonet.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.regex.Matcher;
import nonet.engine.cell.Cell;
import nonet.engine.logic.Technique;
import nonet.format.PuzzleReader;
import nonet.game.Hint;
import nonet.game.Position;
import nonet.pins.FixedPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    private final ForumText forum = new ForumText(new Messages(Language.ENGLISH));

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            DIRECT_POINTING # (6)b7\\c3, then (6)r4c1 in b4 => r4c1=6
            HIDDEN_PAIR # (57)r5c46 in b5 => -6 r5c4, -89 r5c6
            SWORDFISH # (7)r367\\c469 => -7 r19c469,r8c9
            FINNED_X_WING # (2)c34\\r24 fr56c4 => -2 r4c5
            EMPTY_RECTANGLE # (9)r78c5 = (9)r9c4 - (9)r9c9 = (9)r2c9 => -9 r2c5
            XY_WING # (1=6)r8c6 - (6=2)r8c3 - (2=1)r9c1 => -1 r9c56
            XYZ_WING # (6=7)r4c1 - (7=69)r6c15 => -6 r6c3
            UVWXYZ_WING # (3=1)r2c3 - (1=35678)r4c12,r5c3,r6c13 - loop => -1 r3c3, -6 r5c2
            UNIQUE_RECTANGLE_3 # (47)r24c12 + (1)r2c1 | (6)r2c2 with (16)r2c6 in r2 => -6 r2c8
            BUG_1 # BUG + (1)r4c2 => -46 r4c2
            ALIGNED_TRIPLE_EXCLUSION # r4c4,r6c23 with (678)r6c5, (89)r6c6 => -8 r6c3
            X_CYCLE # (3)r5c7 = (3)r4c8 - (3)r2c8 = (3)r2c9 - (3)r7c9 = (3)r7c7 - loop => -3 r9c7
            MIXED_CHAIN # (1=7)r1c1 - (7)r3c2 = (7-2)r4c2 = (2)r5c2 - (2)r5c8 = (2)r1c8 => -1 r1c8
            CELL_FORCING_CHAIN # (3)r1c2 - (3)r1c7 || (4)r1c2 - (4=3)r1c5 - (3)r1c7 || (7)r1c2 - (7)r4c2 = (7)r6c3 \
            - (7=3)r6c9 - (3)r6c8 = (3)r2c8 - (3)r1c7 => -3 r1c7
            NISHIO # (7)r1c3 - (7)r789c3 = (7)r7c1 - (7)r7c46 = (7)r9c6 - (7)r9c7; (7)r1c3 - (7)r1c7; (7)r1c3 - (7)r1c4; \
            (7)r17c4 = (7)r3c4 - (7)r3c7; (7)r1c3 - (7)r12c2 = (7)r4c2 - (7)r4c7; (7)r134c7 = (7)r9c7; \
            contradiction in (7)r9c7 => -7 r1c3
            HIDDEN_RECTANGLE # (34)r23c15 with 4 locked in r3 and c1 => -3 r3c1
            MULTI_COLOURING # (1)r2c9,r3c7 / r2c7 and (1)r3c4,r4c5 / r3c5 => -1 r2c9,r3c7
            SUE_DE_COQ # (15679)r6c56 with (679)r6c37 in r6 and (125)r45c4 in b5 => -1 r4c5, -5 r5c6, -79 r6c1
            ALS_XY_WING # (2=8)r4c1 - (8=29)r47c3 - (9=26)r19c1 => -2 r2c1
            DEATH_BLOSSOM # (3)r5c4 - (3=17)r4c9,r5c8 || (4)r5c4 - (4=7)r6c5 || (8)r5c4 - (8=7)r1c4 => -7 r4c4
            CAGE_FIT # 11(3)@r1c2, r1c234 = 11 {146/236/245} => -7 r1c23
            HIDDEN_CAGE # b1 outies r4c12,r5c1 = 21 => -479 r4c2
            RULE_OF_45_DIFFERENCE # c5 innies r45c5 - outies r26c6 = 8 => -1 r4c5, -8 r6c6
            """)
    void aStepIsWrittenAsForumsWriteIt(Technique technique, String expected) {
        assertThat(forum.line(deduction(FixedPosition.of(technique)))).endsWith(": " + expected);
    }

    @Test
    void everyTechniqueHasOneLineWhoseBracketsHoldOnlyCandidatesOfTheirCells() {
        for (FixedPosition position : FixedPosition.all()) {
            String line = forum.line(deduction(position));
            assertThat(line).matches("[^\n]+: [^\n]+ => (-\\d+ r|r\\dc\\d=)[^\n]+");
            Matcher node = java.util.regex.Pattern.compile("\\(([\\d=-]+)\\)r(\\d)c(\\d)(?![\\d\\\\]|,r)")
                    .matcher(line);
            while (node.find() && position.step().pattern().inferences().size() > 0) {
                Cell cell = Cell.at(Integer.parseInt(node.group(2)) - 1, Integer.parseInt(node.group(3)) - 1);
                assertThat(position.candidates().get(cell).toString())
                        .as(line)
                        .contains(node.group(1).replaceAll("[=-]", "").split("", 0));
            }
        }
    }

    @Test
    void theCopiedGridReadsBackAsThePosition() throws Exception {
        FixedPosition position = FixedPosition.of(Technique.NAKED_SINGLE);
        String copied = forum.withGrid(deduction(position));
        Position read = PuzzleReader.of(new ByteArrayInputStream(copied.getBytes(UTF_8)))
                .next()
                .orElseThrow()
                .position();

        assertThat(copied).endsWith("+\n\nNaked single: (1)r6c4 => r6c4=1\n");
        assertThat(read.grid()).isEqualTo(position.candidates().grid());
        assertThat(Cell.CLASSIC)
                .allMatch(cell -> read.notes(cell).equals(position.candidates().get(cell)));
    }

    @Test
    void anotherBoardComesWithItsRulesAndAnUnfinishedListSaysSo() {
        Hint.Deduction step = deduction(FixedPosition.of(Technique.CAGE_FIT));

        assertThat(forum.numbered(List.of(step, step), false))
                .startsWith(step.before().grid() + "\n\n+--")
                .endsWith("\n2. " + forum.line(step) + "\n...\n");
    }

    private static Hint.Deduction deduction(FixedPosition position) {
        return new Hint.Deduction(position.step(), position.candidates());
    }
}
