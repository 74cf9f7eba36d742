package nonet.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import nonet.Samples;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import nonet.format.FormatException.Cause;
import nonet.game.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files and links of f-puzzles, SudokuMaker and SudokuPad, written here as those programs write them. */
class SettersFilesTest {
    private static final String EMPTY = "9x9:" + ".".repeat(81);
    private static final String NINE_CELLS = "[" + "{},".repeat(8) + "{}]";
    private static final String BOXES = IntStream.range(0, 81)
            .mapToObj(cell -> "" + (cell / 27 * 3 + cell % 9 / 3))
            .collect(Collectors.joining(",", "[", "]"));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'arrow':[{'cells':['R1C2','R1C1'],'lines':[['R1C1','R2C1','R3C1'],['R1C2','R2C2','R3C2']]}]|arrow=2@r1c1r1c2r2c1r3c1:arrow=2@r1c1r1c2r2c2r3c2",
                "'ratio':[{'cells':['R1C2','R1C1'],'value':'2'},{'cells':['R2C1','R3C1'],'value':3}],'negative':['ratio']|black-dot@r1c1r1c2:black-dot=3@r2c1r3c1:negative-ratio",
                "'xv':[{'cells':['R1C1','R1C2'],'value':'v'},{'cells':['R2C1','R2C2'],'value':''}]|v-sum@r1c1r1c2",
                "'sandwichsum':[{'cell':'R10C2','value':'0'},{'cell':'R0C3'}]|sandwich@r9c2r8c2r7c2r6c2r5c2r4c2r3c2r2c2r1c2",
                "'littlekillersum':[{'cell':'R4C0','direction':'UR','value':'7'}]|little-killer=7@r3c1r2c2r1c3",
                "'renban':[{'lines':[['R1C1','R1C2']]}],'line':[{'lines':[['R1C1','R1C2']],'fromConstraint':'Renban'}]|renban@r1c1r1c2"
            })
    void fPuzzlesGivesItsClues(String keys, String clues) {
        assertThat(Readings.only(fPuzzles(keys)).givens()).hasToString(EMPTY + ":" + clues);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'negative':['foglight']|RULE|foglight",
                "'cage':[{'cells':['R1C1'],'value':'FOW'}]|RULE|fog",
                "'line':[{'lines':[['R1C1','R1C2']]}]|RULE_DRAWN|line",
                "'difference':[{'cells':['R1C1','R1C3']}]|RULES|white-dot",
                "'littlekillersum':[{'cell':'R4C0','direction':'UR','value':'>7'}]|RULE|>7"
            })
    void fPuzzlesNamesWhatCannotBePlayed(String keys, Cause cause, String words) {
        Readings.refused(fPuzzles(keys), cause, words);
    }

    @Test
    void aListOfMoreThanAHundredCluesIsReadWhole() {
        Design dotted = Design.of(9)
                .with(Layout.boxes(9).edges().stream()
                        .map(edge -> new Clue(RuleType.WHITE_DOT, edge, 0))
                        .toList());
        Grid givens = Grid.empty(Rules.of(dotted));

        assertThat(Readings.only(TextForm.FPUZZLES.document(Position.start(givens)))
                        .givens())
                .isEqualTo(givens);
    }

    @Test
    void aLinkCarriesTheTitleTheAuthorTheRulesAndTheDrawingsThatSudokuPadNeeds() {
        Position start = Position.start(Samples.of(Preset.WHISPERS, 0).givens());
        Blurb blurb = new Blurb("Тихо", "A. <b>Setter</b>", "Whispers differ by 5.");

        Imported read = Readings.only(TextForm.SUDOKUPAD.document(start, blurb));

        assertThat(List.of(read.title(), read.author())).containsExactly(blurb.title(), blurb.author());
        assertThat(TextForm.FPUZZLES.document(start, blurb))
                .contains("\"ruleset\":\"Whispers", "\"fromConstraint\":\"Whispers\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'type':202,'clues':[{'edge':1,'value':5},{'edge':9,'value':10}],'negative':[10,5]}|x-sum@r1c1r2c1:v-sum@r1c1r1c2:negative-xv",
                "{'type':303,'clues':[{'corner':11,'digits':[1,1,2]}]},{'type':13,'disabled':true}|quadruple=112@r1c1r1c2r2c1r2c2",
                "{'type':500,'clues':[{'outerCell':4,'diagonal':1,'value':9}]}|little-killer=9@r1c3r2c2r3c1",
                "{'type':401,'lines':[[0,10]],'minDifference':4},{'type':101,'cells':[80]}|whisper=4@r1c1r2c2:odd@r9c9"
            })
    void sudokuMakerGivesItsClues(String constraints, String clues) {
        assertThat(Readings.only(sudokuMaker(constraints)).givens()).hasToString(EMPTY + ":" + clues);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'type':1000,'definition':{'backend':{'code':'alert(1)'}}}|RULE|JavaScript",
                "{'type':300,'slow':true,'thermometers':[[0,1]]}|RULE|slow",
                "{'type':202,'clues':[],'negative':[5]}|RULE|negative",
                "{'type':2000,'lines':[]}|RULE_DRAWN|line",
                "{'type':400,'lines':[[0,81]]}|NOTATION|SudokuMaker"
            })
    void sudokuMakerNamesWhatCannotBePlayed(String constraints, Cause cause, String words) {
        Readings.refused(sudokuMaker(constraints), cause, words);
    }

    @Test
    void sudokuPadsOwnLinkGivesGivensCagesAndATitleButNoDrawing() {
        String puzzle =
                "{cs:50,ce:[[{v:1},,,],[,,,],[,,,],[,,,{v:4}]],ca:[{v:'title: It\\'s, small'},{ce:[[0,1],[0,2]],v:5,unique:t}]";

        Imported read = Readings.only("https://sudokupad.app/scl" + LzString.pack(puzzle + "}"));

        assertThat(read.givens()).hasToString("4x4:1..............4:cage=5@r1c2r1c3");
        assertThat(read.title()).isEqualTo("It's, small");
        Readings.refused(
                "https://sudokupad.app/scl" + LzString.pack(puzzle + ",l:[{c:#0,wp:[[0.5,0.5],[1.5,1.5]]}]}"),
                Cause.RULE_DRAWN,
                "lines");
    }

    @Test
    void aLinkThatUnpacksTooDeepIsRefused() {
        Readings.refused(
                "https://sudokumaker.app/?puzzle=" + LzString.pack("{\"a\":" + "[".repeat(5000)), Cause.LINK, "link");
    }

    private static String fPuzzles(String keys) {
        return ("{'size':9,'grid':[" + (NINE_CELLS + ",").repeat(8) + NINE_CELLS + "]," + keys + "}")
                .replace('\'', '"');
    }

    private static String sudokuMaker(String constraints) {
        String json = "{'formatVersion':'1.5.0','puzzle':{'cells':[" + "{},".repeat(80)
                + "{}],'constraints':[{'type':0},{'type':1,'regions':" + BOXES + "}," + constraints + "]}}";
        return "https://sudokumaker.app/?puzzle="
                + LzString.pack(json.replace('\'', '"')).replace('/', '-').replace("=", "");
    }
}
