package nonet.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.rule.Clue;
import nonet.engine.rule.RuleType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PairsTest {
    private static final Cell A = Cell.at(0, 0);
    private static final Cell B = Cell.at(0, 1);
    private static final NoteLink FIVES = new NoteLink(new Candidate(A, 5), new Candidate(B, 5), true);

    @Test
    void aPairOfBothARowAndABoxIsShownOnce() {
        CellSet others = Rules.CLASSIC
                .rows()
                .get(0)
                .cells()
                .union(Rules.CLASSIC.regions().get(0).cells())
                .minus(CellSet.of(A, B));
        Position position = Move.write(Mode.NOTE, others, 5, false).applyTo(filled(Grid.EMPTY));

        assertThat(Pairs.conjugates(position, 5)).containsExactly(FIVES);
        assertThat(Pairs.conjugates(position, 4)).isEmpty();
    }

    @Test
    void twoNotesAreNoPairWhileACellWithoutNotesCouldTakeTheDigit() {
        Position position = Move.write(Mode.NOTE, CellSet.of(A, B), 5, false).applyTo(Position.start(Grid.EMPTY));

        assertThat(Pairs.conjugates(position, 5)).isEmpty();
        assertThat(Pairs.cellsWithTwo(Samples.note(A, 6).applyTo(position))).containsExactly(A);
    }

    @Test
    void aCageOfTwoCellsMakesNoPair() {
        Rules killer = Samples.killer(List.of(new Clue(RuleType.CAGE, CellSet.of(A, B), 9)));

        assertThat(Pairs.conjugates(filled(Grid.empty(killer)), 5)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"CLASSIC", "JIGSAW", "DIAGONAL", "WINDOKU"})
    void oneEndOfEveryPairIsTrue(Preset preset) {
        Puzzle puzzle = Samples.of(preset, 0);
        Position position = filled(puzzle.givens());
        List<NoteLink> pairs = IntStream.rangeClosed(1, 9)
                .boxed()
                .flatMap(digit -> Pairs.conjugates(position, digit).stream())
                .toList();

        assertThat(pairs)
                .isNotEmpty()
                .allSatisfy(pair -> assertThat(List.of(pair.from(), pair.to()))
                        .filteredOn(end -> puzzle.solution().get(end.cell()) == end.digit())
                        .hasSize(1));
    }

    private static Position filled(Grid givens) {
        return new Move.FillNotes().applyTo(Position.start(givens));
    }
}
