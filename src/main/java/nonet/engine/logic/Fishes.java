package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.House;

/**
 * X-Wing, Swordfish and Jellyfish, with or without fins. If a digit's places in some rows lie in as many columns, the
 * rest of those columns cannot have it. The same holds with rows and columns exchanged.
 */
final class Fishes {
    private static final House.Kind[] BASES = {House.Kind.ROW, House.Kind.COLUMN};

    private Fishes() {}

    static void basic(WorkingBoard board, int size, Technique technique, Findings out) {
        for (int index = -1; (index = board.digitBacklog().next(technique, index)) >= 0 && out.wants(technique); ) {
            int digit = index + 1;
            for (House.Kind kind : BASES) {
                Lines lines = new Lines(board, digit, kind);
                Combinations.within(lines.masks, size, size, (bases, covers) -> {
                    if (lines.reachOutside(bases, covers)) {
                        out.add(lines.step(technique.rating(), bases, covers));
                    }
                });
            }
            if (out.isEmpty()) {
                board.digitBacklog().strike(technique, digit - 1);
            }
        }
    }

    static void finned(WorkingBoard board, int size, Technique technique, Findings out) {
        for (int digit = 1; digit <= board.size(); digit++) {
            for (House.Kind kind : BASES) {
                Lines lines = new Lines(board, digit, kind);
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
        return new Lines(board, digit, base.get(0).kind()).finned(rating, bases);
    }

    /** One digit's places in all rows, or in all columns.  */
    private static final class Lines {
        private final WorkingBoard board;
        private final int digit;
        private final List<House> parallel;
        private final List<House> across;
        private final int[] masks;

        Lines(WorkingBoard board, int digit, House.Kind kind) {
            this.board = board;
            this.digit = digit;
            parallel = kind == House.Kind.ROW
                    ? board.rules().rows()
                    : board.rules().columns();
            across = kind == House.Kind.ROW
                    ? board.rules().columns()
                    : board.rules().rows();
            masks = new int[board.size()];
            for (int line = 0; line < masks.length; line++) {
                masks[line] = board.places(parallel.get(line).index(), digit);
            }
        }

        boolean reachOutside(int bases, int covers) {
            return (Combinations.union(masks, ~bases) & covers) != 0;
        }

        List<Step> finned(Rating rating, int bases) {
            List<Step> steps = new ArrayList<>();
            int union = Combinations.union(masks, bases);
            for (int covers = union & union - 1; covers != 0; covers = covers - 1 & union) {
                if (Integer.bitCount(covers) == Integer.bitCount(bases) && reachOutside(bases, covers)) {
                    Step step = step(rating, bases, covers);
                    if (step.pattern() instanceof Pattern.Fish fish
                            && !step.eliminations().isEmpty()
                            && boxOf(fish.fins()).containsAll(fish.fins())) {
                        steps.add(step);
                    }
                }
            }
            return steps;
        }

        Step step(Rating rating, int bases, int covers) {
            List<House> baseLines = lines(parallel, bases);
            List<House> coverLines = lines(across, covers);
            CellSet inBase = places(baseLines);
            CellSet inCover = places(coverLines);
            CellSet fins = inBase.minus(inCover);
            CellSet removed = inCover.minus(inBase);
            return Step.removing(
                    rating,
                    new Pattern.Fish(digit, baseLines, coverLines, inBase, fins),
                    Candidate.in(fins.isEmpty() ? removed : removed.intersect(boxOf(fins)), digit));
        }

        private CellSet boxOf(CellSet fins) {
            return board.rules().boxOf(fins.first()).cells();
        }

        private CellSet places(List<House> lines) {
            CellSet cells = CellSet.NONE;
            for (House line : lines) {
                cells = cells.union(line.cells());
            }
            return cells.intersect(board.cells(digit));
        }

        private static List<House> lines(List<House> all, int chosen) {
            List<House> lines = new ArrayList<>();
            for (int rest = chosen; rest != 0; rest &= rest - 1) {
                lines.add(all.get(Integer.numberOfTrailingZeros(rest)));
            }
            return List.copyOf(lines);
        }
    }
}
