package nonet.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import nonet.PlainSolver;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
    private final Grid givens = Samples.EXPERT.givens();

    @Test
    void aProperPuzzleIsRated() {
        assertThat(((Diagnosis.Proper) diagnose(givens)).puzzle().rating()).isEqualTo(Samples.EXPERT.rating());
    }

    @Test
    void aClashIsPointedAt() {
        Grid twins = Grid.EMPTY.with(Cell.at(0, 0), 7).with(Cell.at(8, 0), 7).with(Cell.at(4, 4), 7);

        assertThat(diagnose(twins)).isEqualTo(new Diagnosis.Clash(CellSet.of(Cell.at(0, 0), Cell.at(8, 0))));
    }

    @Test
    void aMistypedGivenIsAlwaysAmongTheSuspects() {
        List<Candidate> typos = new ArrayList<>();
        for (Cell cell : givens.filled()) {
            DigitSet.CLASSIC.minus(givens.seenFrom(cell)).forEach(digit -> typos.add(new Candidate(cell, digit)));
        }
        typos.removeIf(typo -> !PlainSolver.solutions(
                        givens.with(typo.cell(), typo.digit()).toString(), 1)
                .isEmpty());

        assertThat(typos)
                .isNotEmpty()
                .allSatisfy(typo -> assertThat(
                                ((Diagnosis.Unsolvable) diagnose(givens.with(typo.cell(), typo.digit()))).suspects())
                        .contains(typo.cell()));
    }

    @Test
    void aMissingGivenGetsAnOfferThatSettlesIt() {
        List<Grid> loose = givens.filled().toList().stream()
                .map(cell -> givens.with(cell, 0))
                .filter(grid -> PlainSolver.solutions(grid.toString(), 2).size() == 2)
                .toList();

        assertThat(loose).isNotEmpty().allSatisfy(grid -> {
            Diagnosis.Ambiguous found = (Diagnosis.Ambiguous) diagnose(grid);
            assertThat(found.settles()).isTrue();
            assertThat(found.differences()).hasSizeGreaterThanOrEqualTo(4);
            assertThat(PlainSolver.solutions(
                            grid.with(found.offer().cell(), found.offer().digit())
                                    .toString(),
                            2))
                    .hasSize(1);
        });
    }

    private static Diagnosis diagnose(Grid givens) {
        return Diagnosis.of(DraftBoard.of(givens));
    }
}
