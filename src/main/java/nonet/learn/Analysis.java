package nonet.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.game.Hint;
import nonet.game.Move;
import nonet.game.Position;

/**
 * The analysis of a player's position: the path to the end, and all the steps at one place on it. It searches nothing by
 * itself, but says which search is {@link #pending}.
 */
public final class Analysis {
    /** The two lists. */
    public enum View {
        STEPS,
        PATH
    }

    private final StepList list = new StepList();
    private final Grid solution;
    private Position position;
    private AnalysisStart start;
    private PathSearch path;
    private StepSearch search;
    private View view = View.STEPS;
    private int place;
    private boolean stopped;

    /** A position that is solved has no steps left, so it is analysed from its givens. */
    public Analysis(Position position, Grid solution) {
        this.solution = solution;
        this.position = position;
        this.start = AnalysisStart.of(isSolved() ? Position.start(position.givens()) : position, solution);
        this.path = PathSearch.from(start.candidates());
        this.search = StepSearch.of(start.candidates());
    }

    /** Starts again, with the same view and filters, if the player's position has changed; returns whether it has. */
    public boolean follow(Position now) {
        if (now.equals(position) || !now.givens().equals(position.givens())) {
            return false;
        }
        position = now;
        start = AnalysisStart.of(now, solution);
        path = PathSearch.from(start.candidates());
        stopped = false;
        goTo(0);
        return true;
    }

    public AnalysisStart start() {
        return start;
    }

    public PathSearch path() {
        return path;
    }

    public StepSearch search() {
        return search;
    }

    public StepList list() {
        return list;
    }

    public View view() {
        return view;
    }

    /** Both views are about the same place, so all steps are listed wherever the path was left. */
    public void show(View chosen) {
        view = chosen;
        stopped = false;
    }

    /** How many steps of the path lie between the player's position and the one that shows. */
    public int place() {
        return place;
    }

    /** Goes to where this step of the path is about to be made; 0 is the player's own position. */
    public void goTo(int step) {
        place = step;
        Candidates there =
                step == 0 ? start.candidates() : path.steps().get(step).before();
        if (!there.equals(search.candidates())
                || !there.crossedOff().equals(search.candidates().crossedOff())) {
            search = StepSearch.of(there);
            list.show(List.of());
        }
    }

    /** The nearest hard step of the path after the place or, if not forwards, before it. */
    public Optional<Integer> nextHard(boolean forwards) {
        Stream<Integer> hard = path.hardSteps().stream();
        return forwards
                ? hard.filter(step -> step > place).findFirst()
                : hard.filter(step -> step < place).reduce(Math::max);
    }

    /** The rows of the view that shows. */
    public List<ListRow> rows() {
        if (view == View.STEPS) {
            return list.rows();
        }
        List<Integer> hard = path.hardSteps();
        return IntStream.range(0, path.steps().size())
                .<ListRow>mapToObj(
                        step -> new ListRow.OnPath(path.steps().get(step).step(), step + 1, hard.contains(step)))
                .toList();
    }

    public int chosenRow() {
        return view == View.STEPS ? list.index() : place;
    }

    /** Chooses the row, if there is such a one. */
    public void choose(int row) {
        if (row < 0 || row >= rows().size()) {
            return;
        }
        if (view == View.STEPS) {
            list.choose(row);
        } else {
            goTo(row);
        }
    }

    /** The step of the chosen row. */
    public Optional<Hint.Deduction> chosen() {
        return rows().stream()
                .skip(chosenRow())
                .findFirst()
                .map(row -> new Hint.Deduction(row.step(), search.candidates()));
    }

    /** The steps of the view: those that pass the filters, whether or not their groups are open, or the whole path. */
    public List<Hint.Deduction> listed() {
        return view == View.PATH
                ? path.steps()
                : list.matching().stream()
                        .map(step -> new Hint.Deduction(step, search.candidates()))
                        .toList();
    }

    /** The board at the place, with every candidate as a note unless the path needs none there and the player has none. */
    public Position board() {
        Candidates candidates = search.candidates();
        Position bare = Position.of(start.givens(), candidates.grid());
        boolean plain = view == View.PATH
                && position.rules().cells().toList().stream()
                        .allMatch(cell -> position.notes(cell).isEmpty())
                && chosen().filter(each -> each.step().needsNotes(candidates)).isEmpty();
        return plain ? bare : Move.noting(candidates).applyTo(bare);
    }

    public boolean canApply() {
        return !isSolved() && chosen().isPresent();
    }

    /** The one move that mends any mistakes, follows the path to the place, and makes the chosen step. */
    public Move move(boolean sweep) {
        List<Move> moves = new ArrayList<>(start.mending());
        path.steps().subList(0, place).forEach(earlier -> moves.add(earlier.move(sweep)));
        moves.add(chosen().orElseThrow().move(sweep));
        return new Move.Batch(moves);
    }

    /** Whether the view's list is whole. */
    public boolean isComplete() {
        return view == View.STEPS ? search.isComplete() : path.isComplete();
    }

    public boolean isStopped() {
        return stopped;
    }

    /** Stops the search, or lets it go on from where it stopped. */
    public void setStopped(boolean stop) {
        stopped = stop && !isComplete();
    }

    /** The view's search, if it is to be taken further. */
    public Optional<Search> pending() {
        return stopped || isComplete() ? Optional.empty() : Optional.of(view == View.STEPS ? search : path);
    }

    /** Takes a later stage of the search that is {@link #pending}. */
    public void take(Search further) {
        if (further instanceof PathSearch longer) {
            path = longer;
        } else if (further instanceof StepSearch wider) {
            search = wider;
            list.show(search.steps());
        }
    }

    private boolean isSolved() {
        return position.grid().equals(solution);
    }
}
