package nonet.engine.logic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Condition;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
import nonet.engine.logic.ProofBoard.Fact;
import nonet.engine.logic.ProofLine.Kind;
import org.jspecify.annotations.Nullable;

/** Looks for a candidate whose proof by contradiction is short, and whose removal brings a placement nearer. */
final class ProofSearch {
    /** With a proof in hand, the search for a better one ends after following so many suppositions. */
    private static final long ENOUGH_EFFORT = 30_000;

    /** A supposition takes about so many times as long to follow on a board with sums or conditions. */
    private static final int COST_OF_SUMS = 15;

    /** With no proof in hand, the search gives up after so many suppositions. */
    private static final long MOST_EFFORT = 300_000;

    /** Nobody would read a proof with more suppositions. */
    private static final int MOST_BRANCHES = 400;

    /** The rule of 45 is followed where it leaves over at most so many cells. */
    private static final int MOST_LEFT_OVER = 6;

    /** A branch is guessed to double in size with so many more candidates left on its board. */
    private static final double DOUBLING = 20;

    /** Choices with more options are looked at only until so many have been compared. */
    private static final int FEWEST_CHOICES = 12;

    /** A refuted supposition: its lines, how many suppositions they hold, and the facts outside it that it needs. */
    private record Branch(List<ProofLine> lines, int size, List<Fact> needs) {}

    /** A candidate to refute. Its proof counts as {@code weight} times its size: more, the further it is from a placement. */
    private record Target(int node, double weight, double guess) {}

    private final WorkingBoard board;
    private final ProofBoard start;
    private final Map<Fact, Branch> refutations = new HashMap<>();
    private long mostEffort = MOST_EFFORT;

    ProofSearch(WorkingBoard board) {
        this(board, MOST_LEFT_OVER);
    }

    /** The proofs use the rule of 45 where it leaves over at most so many cells. */
    ProofSearch(WorkingBoard board, int mostLeftOver) {
        this.board = board;
        this.start = new ProofBoard(board, mostLeftOver);
    }

    /** The lines that lead from the candidate to an impasse with no further supposition; none unless it comes within about so many facts. */
    List<ProofLine> withoutBranches(Candidate candidate, int mostFacts) {
        int node = LinkGraph.node(candidate.cell().index(), candidate.digit());
        ProofBoard inner = start.supposing(node, mostFacts);
        return inner.impasse() == null ? List.of() : write(inner, node, start.facts(), 0).lines;
    }

    /** As {@link #withoutBranches}, but following only the conditions that the candidate touches, and no singles. */
    List<ProofLine> atOnce(Candidate candidate) {
        int node = LinkGraph.node(candidate.cell().index(), candidate.digit());
        ProofBoard inner = start.glancing(node);
        return inner.impasse() == null ? List.of() : write(inner, node, start.facts(), 0).lines;
    }

    /** The solution only saves trying its own candidates, which have no refutation; no proof rests on it. */
    Optional<Step> best(Grid solution) {
        Branch best = null;
        double bestCost = Double.MAX_VALUE;
        for (Target target : targets(solution)) {
            Branch branch = refute(
                    start, target.node, 0, (int) Math.min(MOST_BRANCHES, Math.ceil(bestCost / target.weight) - 1));
            if (branch != null) {
                best = branch;
                bestCost = branch.size * target.weight;
                mostEffort = board.rules().hasArithmetic() ? ENOUGH_EFFORT / COST_OF_SUMS : ENOUGH_EFFORT;
            }
            refutations.clear();
        }
        return Optional.ofNullable(best)
                .map(branch -> Step.removing(
                        Technique.TRIAL.rating(),
                        new Pattern.Proof(branch.lines),
                        List.of(branch.lines.get(0).candidate())));
    }

    /** The false candidates, the most promising first. */
    private List<Target> targets(Grid solution) {
        List<Target> targets = new ArrayList<>();
        for (Candidate candidate : board.candidates(board.rules().cells(), DigitSet.ANY.mask())) {
            if (solution.get(candidate.cell()) != candidate.digit()) {
                int cell = candidate.cell().index();
                int rivals = Integer.bitCount(board.mask(cell)) - 1;
                for (int house : board.housesOf(cell)) {
                    rivals = Math.min(rivals, Integer.bitCount(board.places(house, candidate.digit())) - 1);
                }
                int node = LinkGraph.node(cell, candidate.digit());
                targets.add(new Target(node, Math.max(1, rivals * rivals), guessSize(start.supposing(node))));
            }
        }
        targets.sort(Comparator.comparingDouble(target -> target.weight * target.guess));
        return targets;
    }

    /** Null if that takes more than so many suppositions, or more effort than is left. */
    private @Nullable Branch refute(ProofBoard outer, int node, int depth, int mostSize) {
        SimplestSteps.stopIfInterrupted();
        if (mostSize < 1 || start.effort() > mostEffort) {
            return null;
        }
        ProofBoard inner = outer.supposing(node);
        int size = 1;
        while (inner.impasse() == null) {
            int next = size < mostSize ? nextSupposition(inner) : -1;
            Branch branch = next < 0 ? null : refute(inner, next, depth + 1, mostSize - size);
            if (branch == null) {
                return null;
            }
            size += branch.size;
            refutations.put(inner.refute(next), branch);
        }
        return write(inner, node, outer.facts(), depth);
    }

    /** Of the choice whose options all look easiest to refute, the easiest option; -1 if the board is full. */
    private int nextSupposition(ProofBoard position) {
        double[] guesses = new double[LinkGraph.nodeCount(board)];
        int best = -1;
        double least = Double.MAX_VALUE;
        int looked = 0;
        for (int size = 2; size <= board.size() && looked < FEWEST_CHOICES; size++) {
            for (int[] choice : position.choices(size)) {
                looked++;
                int easiest = choice[0];
                double sum = 0;
                for (int option : choice) {
                    if (guesses[option] == 0) {
                        guesses[option] = guessSize(position.supposing(option));
                    }
                    sum += guesses[option];
                    easiest = guesses[option] < guesses[easiest] ? option : easiest;
                }
                if (sum < least) {
                    least = sum;
                    best = easiest;
                }
            }
        }
        return best;
    }

    private static double guessSize(ProofBoard position) {
        return position.impasse() != null ? 1 : 1 + StrictMath.pow(2, position.candidatesLeft() / DOUBLING);
    }

    /** Writes down only those facts of the branch that its impasse rests on. */
    private Branch write(ProofBoard inner, int node, int firstFact, int depth) {
        TreeMap<Integer, Fact> needed = new TreeMap<>();
        Deque<Fact> waiting = new ArrayDeque<>(List.of(Objects.requireNonNull(inner.impasse())));
        while (!waiting.isEmpty()) {
            Fact fact = waiting.pop();
            if (needed.put(fact.number, fact) == null && fact.number >= firstFact) {
                Branch refutation = refutations.get(fact);
                waiting.addAll(refutation == null ? inner.causes(fact) : refutation.needs);
            }
        }
        List<ProofLine> lines = new ArrayList<>();
        lines.add(line(
                new Fact(
                        Kind.SUPPOSED,
                        firstFact,
                        LinkGraph.cellIndex(node),
                        WorkingBoard.bit(LinkGraph.digit(node)),
                        ProofBoard.NO_HOUSE),
                depth));
        int size = 1;
        for (Fact fact : needed.tailMap(firstFact, false).values()) {
            Branch refutation = refutations.get(fact);
            if (refutation != null) {
                lines.addAll(refutation.lines);
                size += refutation.size;
            }
            lines.add(line(fact, depth));
        }
        return new Branch(lines, size, List.copyOf(needed.headMap(firstFact).values()));
    }

    private ProofLine line(Fact fact, int depth) {
        Condition condition = fact.condition;
        Pattern.Leftover leftover = fact.kind == Kind.LEFTOVER ? start.leftover(fact) : null;
        House house = null;
        if (leftover == null && fact.house != ProofBoard.NO_HOUSE) {
            house = fact.isOfCage() ? board.rules().sums().get(fact.house).house() : board.house(fact.house);
        }
        CellSet whole = condition != null ? condition.area() : house != null ? house.cells() : null;
        CellSet cells = whole != null && fact.kind == Kind.IMPASSE ? whole : CellSet.of(Cell.of(fact.cell));
        return new ProofLine(fact.kind, depth, cells, new DigitSet(fact.digits), house, leftover, condition);
    }
}
