package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.grid.Candidate;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.House;

/**
 * X-Wing, Swordfish and Jellyfish, with or without fins. If a digit's places in some rows lie in as many columns, the
 * rest of those columns cannot have it. The same holds with rows and columns exchanged.
 */
final class Fishes {
    private static final int ROWS = 9;
    private static final int COLUMNS = 18;

    private Fishes() {}

    static void basic(WorkingBoard board, int size, Technique technique, Findings out) {
        for (int digit = 1; digit <= 9 && out.wants(technique); digit++) {
            for (int first = ROWS; first <= COLUMNS; first += 9) {
                Lines lines = new Lines(board, digit, first);
                Combinations.within(lines.masks, size, size, (bases, covers) -> {
                    if (lines.reachOutside(bases, covers)) {
                        out.add(lines.step(technique.rating(), bases, covers));
                    }
                });
            }
        }
    }

    static void finned(WorkingBoard board, int size, Technique technique, Findings out) {
        for (int digit = 1; digit <= 9; digit++) {
            for (int first = ROWS; first <= COLUMNS; first += 9) {
                Lines lines = new Lines(board, digit, first);
                Combinations.within(
                        lines.masks,
                        size,
                        size + 2,
                        (bases, union) ->
                                lines.finned(technique.rating(), bases).forEach(out::add));
            }
        }
    }

    /** The finned fish that have exactly these parallel lines as their base. */
    static List<Step> finnedOn(WorkingBoard board, int digit, List<House> base, Rating rating) {
        int bases = 0;
        for (House line : base) {
            bases |= 1 << (line.number() - 1);
        }
        return new Lines(board, digit, base.get(0).index() / 9 * 9).finned(rating, bases);
    }

    /** One digit's places in all rows, or in all columns. */
    private static final class Lines {
        private final WorkingBoard board;
        private final int digit;
        private final int first;
        private final int[] masks = new int[9];

        Lines(WorkingBoard board, int digit, int first) {
            this.board = board;
            this.digit = digit;
            this.first = first;
            for (int line = 0; line < 9; line++) {
                masks[line] = board.places(first + line, digit);
            }
        }

        boolean reachOutside(int bases, int covers) {
            return (union(~bases) & covers) != 0;
        }

        List<Step> finned(Rating rating, int bases) {
            List<Step> steps = new ArrayList<>();
            int union = union(bases);
            for (int covers = union & union - 1; covers != 0; covers = covers - 1 & union) {
                if (Integer.bitCount(covers) == Integer.bitCount(bases) && reachOutside(bases, covers)) {
                    Step step = step(rating, bases, covers);
                    if (step.pattern() instanceof Pattern.Fish fish
                            && !step.eliminations().isEmpty()
                            && House.box(fish.fins().first().box()).cells().containsAll(fish.fins())) {
                        steps.add(step);
                    }
                }
            }
            return steps;
        }

        Step step(Rating rating, int bases, int covers) {
            List<House> baseLines = lines(first, bases);
            List<House> coverLines = lines(ROWS + COLUMNS - first, covers);
            CellSet inBase = places(baseLines);
            CellSet inCover = places(coverLines);
            CellSet fins = inBase.minus(inCover);
            return Step.removing(
                    rating,
                    new Pattern.Fish(digit, baseLines, coverLines, inBase, fins),
                    Candidate.in(inCover.minus(inBase).intersect(fins.commonPeers()), digit));
        }

        private int union(int chosen) {
            int union = 0;
            for (int line = 0; line < 9; line++) {
                union |= (chosen >> line & 1) == 0 ? 0 : masks[line];
            }
            return union;
        }

        private CellSet places(List<House> lines) {
            CellSet cells = CellSet.NONE;
            for (House line : lines) {
                cells = cells.union(line.cells());
            }
            return cells.intersect(board.cells(digit));
        }

        private static List<House> lines(int first, int chosen) {
            List<House> lines = new ArrayList<>();
            for (int rest = chosen; rest != 0; rest &= rest - 1) {
                lines.add(House.of(first + Integer.numberOfTrailingZeros(rest)));
            }
            return List.copyOf(lines);
        }
    }
}
