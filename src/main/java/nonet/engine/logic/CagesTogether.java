package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.House;
import nonet.engine.logic.OpenCage.Fit;

/** Two or three cages whose blanks lie in one house, and so share no digit: only some of their combinations go together. */
final class CagesTogether {
    private static final int MOST_CAGES = 3;

    /** A step that lists more is too long to follow. */
    private static final int MOST_WAYS = 6;

    private CagesTogether() {}

    static void find(WorkingBoard board, Findings out) {
        for (House house : board.houses()) {
            List<OpenCage> inside = board.cages().current().stream()
                    .filter(cage -> cage.blanks().size() > 1 && house.cells().containsAll(cage.blanks()))
                    .toList();
            for (int chosen = 3; chosen < 1 << inside.size(); chosen++) {
                List<OpenCage> cages = new ArrayList<>();
                for (int rest = chosen; rest != 0; rest &= rest - 1) {
                    cages.add(inside.get(Integer.numberOfTrailingZeros(rest)));
                }
                if (cages.size() > 1 && cages.size() <= MOST_CAGES) {
                    List<List<Fit>> ways = ways(cages);
                    out.add(step(board, house, cages, ways), ways.size() * cages.size());
                }
            }
        }
    }

    /** The step on another board. */
    static Step again(WorkingBoard board, Pattern.Together found) {
        List<OpenCage> cages = found.cages().stream()
                .map(cage -> board.cages().of(cage.house()))
                .toList();
        return step(board, found.house(), cages, ways(cages));
    }

    /** Each way has a fit for each cage, and no digit twice. */
    private static List<List<Fit>> ways(List<OpenCage> cages) {
        List<List<Fit>> ways = List.of(List.of());
        for (OpenCage cage : cages) {
            ways = ways.stream()
                    .flatMap(way -> cage.fits().stream()
                            .filter(fit ->
                                    digits(way).intersect(fit.combination()).isEmpty())
                            .map(fit ->
                                    Stream.concat(way.stream(), Stream.of(fit)).toList()))
                    .toList();
        }
        return ways;
    }

    private static Step step(WorkingBoard board, House house, List<OpenCage> cages, List<List<Fit>> ways) {
        CellSet cells = CellSet.unionOf(cages.stream().map(OpenCage::blanks).toList());
        DigitSet always =
                ways.stream().map(CagesTogether::digits).reduce(board.rules().digits(), DigitSet::intersect);
        List<Candidate> removed = board.candidates(house.cells().minus(cells), always.mask());
        Pattern pattern = new Pattern.Together(
                house,
                cages.stream().map(OpenCage::sum).toList(),
                cells,
                ways.stream()
                        .map(way -> way.stream().map(Fit::combination).toList())
                        .toList(),
                Candidate.digitsOf(removed));
        for (int index = 0; index < cages.size(); index++) {
            int place = index;
            removed.addAll(cages.get(index)
                    .unused(ways.stream().map(way -> way.get(place)).toList()));
        }
        return Step.removing(Technique.CAGES_TOGETHER.rating(), pattern, ways.size() > MOST_WAYS ? List.of() : removed);
    }

    private static DigitSet digits(List<Fit> way) {
        return OpenCage.union(way.stream().map(Fit::combination).toList());
    }
}
