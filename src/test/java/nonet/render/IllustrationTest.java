package nonet.render;

import static nonet.render.Picture.GEOMETRY;
import static nonet.render.Picture.PALETTE;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Rectangle;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Inference.Claim;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.game.Hint;
import nonet.game.Move;
import nonet.game.Position;
import nonet.pins.FixedPosition;
import nonet.render.Overlay.Arrow;
import nonet.render.Overlay.Role;
import nonet.text.Language;
import nonet.text.Messages;
import nonet.text.Span;
import nonet.text.StepText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class IllustrationTest {
    private final StepText words = new StepText(new Messages(Language.ENGLISH));

    static List<FixedPosition> positions() {
        return FixedPosition.all();
    }

    @ParameterizedTest
    @MethodSource("positions")
    void whatAStepRemovesAndPlacesIsMarkedInItsColour(FixedPosition position) {
        Step step = position.step();
        Picture picture = paint(position, Illustration.of(step, position.candidates(), Illustration.WHOLE));

        for (Candidate removed : step.eliminations()) {
            assertThat(picture.in(removed.cell(), removed.digit())).contains(PALETTE.error());
        }
        for (Candidate placed : step.placements()) {
            assertThat(picture.count(placed.cell(), PALETTE.entry())).isGreaterThan(300);
        }
    }

    @Test
    void whereToLookShadesTheHousesOfAFishAndNothingElse() {
        FixedPosition position = FixedPosition.of(Technique.X_WING);
        Step step = position.step();
        Picture picture = paint(position, Illustration.where(step));

        assertThat(CellSet.CLASSIC.filter(cell -> picture.background(cell).equals(PALETTE.house())))
                .isEqualTo(CellSet.CLASSIC.filter(
                        cell -> step.pattern().houses().stream().anyMatch(in -> in.contains(cell))));
        assertThat(Cell.CLASSIC).allMatch(cell -> picture.count(cell, PALETTE.error()) == 0);
    }

    @Test
    void whereToLookFramesALoneCell() {
        FixedPosition position = FixedPosition.of(Technique.NAKED_SINGLE);
        Cell cell = position.step().placements().get(0).cell();

        assertThat(paint(position, Illustration.where(position.step())).in(cell))
                .contains(PALETTE.house(), PALETTE.pattern());
    }

    @ParameterizedTest
    @MethodSource("positions")
    void noHintHidesACandidateThatThePlayerNoted(FixedPosition position) {
        Candidates before = position.candidates();
        Scene scene = withAllNotes(before).with(Illustration.of(position.step(), before, Illustration.WHOLE));

        assertThat(Cell.CLASSIC).allMatch(cell -> scene.notes(cell).equals(before.get(cell)));
    }

    @Test
    void aHiddenSingleAfterAnEliminationKeepsTheNotesAndCrossesOutItsDigit() {
        Hint.Deduction hint = FixedPosition.singleAfterElimination(Technique.HIDDEN_SINGLE_BOX);
        Candidate single = hint.step().placements().get(0);
        Picture picture = paintWithAllNotes(hint);
        CellSet others = hint.step()
                .pattern()
                .houses()
                .get(0)
                .cells()
                .intersect(hint.before().grid().cellsWith(0))
                .without(single.cell());

        assertThat(others).isNotEmpty().allSatisfy(cell -> {
            assertThat(picture.in(cell, single.digit())).contains(PALETTE.error());
            for (int noted : hint.before().get(cell)) {
                assertThat(picture.in(cell, noted)).anyMatch(pixel -> pixel.getRed() < 128);
            }
        });
    }

    @Test
    void aNakedSingleAfterAnEliminationCrossesOutWhatWasEliminated() {
        Hint.Deduction hint = FixedPosition.singleAfterElimination(Technique.NAKED_SINGLE);
        Cell cell = hint.step().placements().get(0).cell();
        Picture picture = paintWithAllNotes(hint);

        assertThat(Candidates.of(hint.before().grid())
                        .get(cell)
                        .minus(hint.before().get(cell)))
                .isNotEmpty()
                .allMatch(digit -> picture.in(cell, digit).contains(PALETTE.error()));
    }

    @ParameterizedTest
    @EnumSource(names = {"HIDDEN_SINGLE_BOX", "NAKED_SINGLE", "DIRECT_POINTING", "X_WING", "NISHIO"})
    void noMarkIsDrawnOverAWrongDigit(Technique technique) {
        FixedPosition position = FixedPosition.of(technique);
        Grid grid = position.candidates().grid();
        Overlay overlay = Illustration.of(position.step(), position.candidates(), Illustration.WHOLE);
        Overlay marksOnly = new Overlay(
                CellSet.NONE,
                List.of(),
                CellSet.NONE,
                overlay.notes(),
                overlay.badges(),
                List.of(),
                List.of(),
                overlay.crosses(),
                List.of(),
                CellSet.NONE);
        Grid filled = grid;
        for (Cell blank : grid.cellsWith(0)) {
            filled = filled.with(blank, 1);
        }
        Scene scene = Scene.of(Position.of(grid, filled));
        Picture bare = Picture.of(scene);
        Picture marked = Picture.of(scene.with(marksOnly));

        assertThat(Cell.CLASSIC).allMatch(cell -> marked.in(middle(cell)).equals(bare.in(middle(cell))));
    }

    @ParameterizedTest
    @EnumSource(
            names = {
                "XY_CHAIN",
                "X_CYCLE",
                "Y_CYCLE",
                "MIXED_CYCLE",
                "CELL_FORCING_CHAIN",
                "ALS_CHAIN",
                "GROUPED_CHAIN",
                "DEATH_BLOSSOM"
            })
    void aChainHasAnArrowForEachLinkThatItsWordsCount(Technique technique) {
        FixedPosition position = FixedPosition.of(technique);

        assertThat(Illustration.of(position.step(), position.candidates(), Illustration.WHOLE)
                        .arrows())
                .hasSameSizeAs(words.lines(position.step()).stream()
                        .filter(line -> line.number() > 0)
                        .toList());
    }

    @ParameterizedTest
    @EnumSource(names = {"ALS_XZ", "ALS_XY_WING", "ALS_CHAIN", "DEATH_BLOSSOM"})
    void eachSetHasAColourOfItsOwnAtEveryLink(Technique technique) {
        FixedPosition position = FixedPosition.of(technique);
        Step step = position.step();

        for (int link : List.of(Illustration.WHOLE, 1)) {
            Picture picture = paint(position, Illustration.of(step, position.candidates(), link));
            for (int set = 0; set < step.pattern().sets().size(); set++) {
                Color tint = PALETTE.tints().get(set);
                assertThat(CellSet.CLASSIC.filter(cell -> picture.count(cell, tint) > 1000))
                        .isEqualTo(step.pattern().sets().get(set).cells());
            }
        }
    }

    @Test
    void anArrowBetweenNeighbouringNotesIsDrawnToo() {
        Cell cell = Cell.at(4, 4);
        Arrow arrow = new Arrow(new Claim(CellSet.of(cell), 1, false), new Claim(CellSet.of(cell), 2, true), false);
        Overlay overlay = new Sketch(Candidates.of(Grid.EMPTY)).add(arrow).toOverlay();

        assertThat(Picture.of(Scene.of(Position.start(Grid.EMPTY)).with(overlay))
                        .ink(cell))
                .isGreaterThan(100);
    }

    @ParameterizedTest
    @EnumSource(names = {"NISHIO", "DYNAMIC_FORCING_CHAIN"})
    void aContradictionIsMarkedOnceTheChainReachesIt(Technique technique) {
        FixedPosition position = FixedPosition.of(technique);
        Step step = position.step();
        Cell clash = step.pattern().contradiction().orElseThrow().cell();
        int last = words.links(step).size() - 1;

        for (int link : List.of(Illustration.WHOLE, last)) {
            assertThat(paint(position, Illustration.of(step, position.candidates(), link))
                            .count(clash, PALETTE.error()))
                    .isGreaterThan(1000);
        }
        assertThat(paint(position, Illustration.of(step, position.candidates(), last - 1))
                        .count(clash, PALETTE.error()))
                .isZero();
    }

    @ParameterizedTest
    @MethodSource("positions")
    void everyCellThatTheWordsNameHasItsToneOnTheBoard(FixedPosition position) {
        Step step = position.step();
        Overlay whole = Illustration.of(step, position.candidates(), Illustration.WHOLE);
        // ProofTest has the lines of a proof.
        List<String> links = step.pattern() instanceof Pattern.Proof ? List.of() : words.links(step);

        assertTones(step, words.where(step), Illustration.where(step));
        assertTones(step, words.reason(step, position.candidates()), whole);
        assertTones(step, words.conclusion(step), whole);
        for (int link = 0; link < links.size(); link++) {
            assertTones(step, links.get(link), Illustration.of(step, position.candidates(), link));
        }
    }

    private void assertTones(Step step, String sentence, Overlay overlay) {
        for (Span span : words.spans(step, sentence)) {
            // A cage goes by its first cell, which need not be marked itself.
            String cells = span.words().replaceAll("cage at r\\dc\\d", "");
            CellSet named = CellSet.CLASSIC.filter(cell -> cells.contains(cell.toString()));
            CellSet drawn = switch (span.tone()) {
                case PLAIN -> CellSet.NONE;
                case HOUSE -> overlay.shaded();
                case PATTERN ->
                    cellsWith(overlay, Role.PATTERN, Role.FALSE)
                            .union(overlay.lettered().stream().reduce(overlay.framed(), CellSet::union));
                case TRUE -> cellsWith(overlay, Role.TRUE, Role.PLACED);
                case REMOVED ->
                    cellsWith(overlay, Role.REMOVED, Role.CONTRADICTION).union(Candidate.cellsOf(overlay.crosses()));
            };
            assertThat(named.minus(drawn)).as("%s in: %s", span, sentence).isEmpty();
        }
    }

    private static CellSet cellsWith(Overlay overlay, Role... roles) {
        return Candidate.cellsOf(overlay.badges().stream()
                .filter(badge -> List.of(roles).contains(badge.role()))
                .map(Overlay.Badge::candidate)
                .toList());
    }

    /** The part of a cell that its digit covers. */
    private static Rectangle middle(Cell cell) {
        Rectangle box = GEOMETRY.bounds(cell);
        box.grow(-32, -27);
        return box;
    }

    private static Scene withAllNotes(Candidates candidates) {
        Position position = Position.start(candidates.grid());
        for (Cell cell : candidates.grid().cellsWith(0)) {
            position = new Move.Annotate(cell, candidates.get(cell), DigitSet.NONE).applyTo(position);
        }
        return Scene.of(position);
    }

    private static Picture paintWithAllNotes(Hint.Deduction hint) {
        return Picture.of(
                withAllNotes(hint.before()).with(Illustration.of(hint.step(), hint.before(), Illustration.WHOLE)));
    }

    private static Picture paint(FixedPosition position, Overlay overlay) {
        return Picture.of(Scene.of(Position.start(position.candidates().grid())).with(overlay));
    }
}
