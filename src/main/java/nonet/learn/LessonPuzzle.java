package nonet.learn;

import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;

/** An easy puzzle with one row, one column and one box so nearly full that a newcomer can finish them. */
final class LessonPuzzle {

    private LessonPuzzle() {}

    static Puzzle of(long seed) {
        for (int attempt = 0; ; attempt++) {
            Puzzle easy = Generator.generate(Difficulty.EASY, Generator.seedOf(seed, attempt));
            CellSet blanks = easy.givens().cellsWith(0);
            for (int stage = 0; stage < Lesson.HOUSES.size(); stage++) {
                for (Cell spare : blanks.intersect(Lesson.HOUSES.get(stage).cells()).toList().stream()
                        .skip(stage + 1)
                        .toList()) {
                    blanks = blanks.without(spare);
                }
            }
            Grid givens = easy.solution().without(blanks);
            if (canBeFollowed(givens)) {
                return new Puzzle(givens, easy.solution(), Logic.rate(givens), easy.iterations());
            }
        }
    }

    /** Whether the houses have one, two and three blanks, of which one always sees the eight other digits. */
    private static boolean canBeFollowed(Grid givens) {
        Grid grid = givens;
        for (int stage = 0; stage < Lesson.HOUSES.size(); stage++) {
            for (int left = stage + 1; left > 0; left--) {
                Grid known = grid;
                CellSet blanks = Lesson.HOUSES.get(stage).cells().intersect(known.cellsWith(0));
                CellSet plain = blanks.filter(cell -> known.seenFrom(cell).size() == 8);
                if (blanks.size() != left || plain.isEmpty()) {
                    return false;
                }
                grid = grid.with(
                        plain.first(),
                        DigitSet.CLASSIC.minus(known.seenFrom(plain.first())).first());
            }
        }
        return true;
    }
}
