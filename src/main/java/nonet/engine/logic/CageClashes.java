package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.House;
import nonet.engine.logic.OpenCage.Fit;
import nonet.engine.logic.Pattern.Caged.Obstacle;

/** Combinations that fit their own cage, but would leave no way to fill a cage, cell or house beside it. */
final class CageClashes {
    /** A step that needs more is too long to follow. */
    private static final int MOST_OBSTACLES = 4;

    private CageClashes() {}

    static void find(WorkingBoard board, Findings out) {
        for (OpenCage cage : List.copyOf(board.cages().current())) {
            if (cage.fits().size() > 1) {
                offer(cage, obstacles(board, cage), out);
            }
        }
    }

    /** The step on another board: it rules out those of its combinations that meet an obstacle there too. */
    static Step again(WorkingBoard board, Pattern.Caged found) {
        OpenCage cage = board.cages().of(found.cage());
        List<DigitSet> blocked =
                found.obstacles().stream().map(Obstacle::combination).toList();
        List<Obstacle> obstacles = obstacles(board, cage);
        obstacles.removeIf(obstacle -> !blocked.contains(obstacle.combination()));
        return obstacles.isEmpty()
                ? Step.removing(Technique.CAGE_CLASH.rating(), found, List.of())
                : step(cage, obstacles);
    }

    private static List<Obstacle> obstacles(WorkingBoard board, OpenCage cage) {
        List<OpenCage> cages = board.cages().current();
        CellSet seen = board.rules().commonPeers(cage.blanks());
        List<Obstacle> obstacles = new ArrayList<>();
        for (Fit fit : cage.fits()) {
            DigitSet digits = fit.combination();
            otherCage(cages, seen, digits)
                    .or(() -> emptiedCell(board, seen, digits))
                    .or(() -> missingDigit(board, cage, digits))
                    .ifPresent(obstacles::add);
        }
        return obstacles;
    }

    private static Step step(OpenCage cage, List<Obstacle> obstacles) {
        List<Fit> left = without(cage, obstacles);
        return Step.removing(
                Technique.CAGE_CLASH.rating(), cage.pattern(left, DigitSet.NONE, obstacles), cage.unused(left));
    }

    /** Offers the fewest obstacles that remove a candidate, with all else that those remove. */
    private static void offer(OpenCage cage, List<Obstacle> obstacles, Findings out) {
        List<Candidate> already = cage.unused(cage.fits());
        List<Obstacle> best = List.of();
        for (Candidate gone : cage.unused(without(cage, obstacles))) {
            List<Obstacle> needed = obstacles.stream()
                    .filter(obstacle -> cage.fits().stream()
                            .anyMatch(fit -> fit.combination().equals(obstacle.combination())
                                    && !cage.unused(List.of(fit)).contains(gone)))
                    .toList();
            if (!already.contains(gone) && (best.isEmpty() || needed.size() < best.size())) {
                best = needed;
            }
        }
        if (!best.isEmpty() && best.size() <= MOST_OBSTACLES) {
            out.add(step(cage, best), best.size());
        }
    }

    private static List<Fit> without(OpenCage cage, List<Obstacle> obstacles) {
        List<Fit> left = new ArrayList<>(cage.fits());
        obstacles.forEach(obstacle -> left.removeIf(fit -> fit.combination().equals(obstacle.combination())));
        return left;
    }

    private static Optional<Obstacle> otherCage(List<OpenCage> cages, CellSet seen, DigitSet digits) {
        for (OpenCage other : cages) {
            if (other.blanks().size() > 1 && seen.containsAll(other.blanks())) {
                List<DigitSet> needs =
                        other.fits().stream().map(Fit::combination).toList();
                if (needs.stream().noneMatch(need -> need.intersect(digits).isEmpty())) {
                    return Optional.of(new Obstacle(digits, other.house(), other.blanks(), needs));
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Obstacle> emptiedCell(WorkingBoard board, CellSet seen, DigitSet digits) {
        for (Cell cell : seen) {
            DigitSet needs = board.digits(cell);
            if (!needs.isEmpty() && needs.minus(digits).isEmpty()) {
                return Optional.of(new Obstacle(digits, null, CellSet.of(cell), List.of(needs)));
            }
        }
        return Optional.empty();
    }

    private static Optional<Obstacle> missingDigit(WorkingBoard board, OpenCage cage, DigitSet digits) {
        for (House house : board.houses()) {
            if (house.cells().intersects(cage.blanks())) {
                int inCage = board.tables().places(house.index(), cage.blanks());
                for (int digit = 1; digit <= board.size(); digit++) {
                    int places = board.places(house.index(), digit);
                    if (places != 0 && (places & ~inCage) == 0 && !digits.contains(digit)) {
                        CellSet cells = board.cellsAt(house.index(), places);
                        return Optional.of(new Obstacle(digits, house, cells, List.of(DigitSet.of(digit))));
                    }
                }
            }
        }
        return Optional.empty();
    }
}
