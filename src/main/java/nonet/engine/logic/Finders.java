package nonet.engine.logic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;

/**
 * The order in which techniques are tried. As in Sudoku Explainer, a whole family is tried at once, so a step can be
 * taken before one that rates slightly lower: a finned X-Wing (4.3) comes before an XY-Wing (4.2).
 */
final class Finders {
    /** A search for a family of techniques, and the lowest rating that any of them has. */
    record Finder(List<Technique> techniques, int lowestTenths, BiConsumer<WorkingBoard, Findings> search) {
        /** The same search, for forms of its techniques that rate at least so much. */
        Finder from(int tenths) {
            return new Finder(techniques, tenths, search);
        }
    }

    /** A search that serves several sizes of one pattern. */
    private interface Sized {
        void find(WorkingBoard board, int size, Technique technique, Findings out);
    }

    private static final List<Finder> ORDER = List.of(
            family(Singles::lastCells, Technique.LAST_CELL),
            family(CageSums::lastCells, Technique.CAGE_LAST_CELL),
            clues(ClueSteps.Form.SHORT_READING),
            family(Singles::hidden, Technique.HIDDEN_SINGLE_BOX, Technique.HIDDEN_SINGLE_LINE),
            family(CageSums::combinations, Technique.CAGE_COMBINATIONS),
            locked(Technique.DIRECT_POINTING),
            family(InniesAndOuties::oneHouse, Technique.RULE_OF_45),
            clues(ClueSteps.Form.LONG_READING),
            locked(Technique.DIRECT_CLAIMING),
            sized(Subsets::direct, 2, Technique.DIRECT_HIDDEN_PAIR),
            family(CageSums::singles, Technique.CAGE_SINGLE),
            family(Singles::naked, Technique.NAKED_SINGLE),
            clues(ClueSteps.Form.SHORT_FIT),
            family(CageSums::fitFewCells, Technique.CAGE_FIT),
            family(InniesAndOuties::severalHouses, Technique.RULE_OF_45_WIDE),
            sized(Subsets::direct, 3, Technique.DIRECT_HIDDEN_TRIPLE),
            locked(Technique.POINTING),
            clues(ClueSteps.Form.LONG_FIT),
            family(ClueDigits::find, Technique.CLUE_DIGIT, Technique.RENBAN_RUN).from(Technique.CLUE_DIGIT.tenths()),
            family(CageSums::neededDigits, Technique.CAGE_DIGIT),
            locked(Technique.CLAIMING),
            family(LockedCandidates::crossovers, Technique.CROSSOVER, Technique.KNIGHT_REACH),
            sized(Subsets::naked, 2, Technique.NAKED_PAIR),
            harderForm(CageSums::fitManyCells, CageSums.FIT_MANY_CELLS),
            family(InniesAndOuties::hiddenCagesInOneHouse, Technique.HIDDEN_CAGE),
            sized(Fishes::basic, 2, Technique.X_WING),
            family(CageClashes::find, Technique.CAGE_CLASH),
            family(ClueChains::findClashes, Technique.CLUE_CLASH),
            sized(Subsets::hidden, 2, Technique.HIDDEN_PAIR),
            harderForm(InniesAndOuties::hiddenCagesInSeveralHouses, InniesAndOuties.WIDE_HIDDEN_CAGE),
            sized(Subsets::naked, 3, Technique.NAKED_TRIPLE),
            sized(Fishes::basic, 3, Technique.SWORDFISH),
            family(InniesAndOuties::differences, Technique.RULE_OF_45_DIFFERENCE),
            sized(Subsets::hidden, 3, Technique.HIDDEN_TRIPLE),
            links(
                    2,
                    Technique.SKYSCRAPER,
                    Technique.TWO_STRING_KITE,
                    Technique.TURBOT_FISH,
                    Technique.FINNED_X_WING,
                    Technique.EMPTY_RECTANGLE,
                    Technique.GROUPED_TURBOT_FISH),
            sized(Wings::small, 2, Technique.XY_WING),
            sized(Wings::small, 3, Technique.XYZ_WING),
            family(
                    UniqueLoops::find,
                    Technique.UNIQUE_RECTANGLE_1,
                    Technique.UNIQUE_RECTANGLE_2,
                    Technique.UNIQUE_RECTANGLE_3,
                    Technique.UNIQUE_RECTANGLE_4,
                    Technique.UNIQUE_LOOP),
            family(CagesTogether::find, Technique.CAGES_TOGETHER),
            family(InniesAndOuties::large, Technique.RULE_OF_45_LARGE),
            sized(Subsets::naked, 4, Technique.NAKED_QUAD),
            sized(Fishes::basic, 4, Technique.JELLYFISH),
            sized(Subsets::hidden, 4, Technique.HIDDEN_QUAD),
            links(3, Technique.THREE_STRONG_LINKS, Technique.FINNED_SWORDFISH),
            sized(Wings::large, 4, Technique.WXYZ_WING),
            family(BugPositions::find, Technique.BUG_1, Technique.BUG_2, Technique.BUG_3, Technique.BUG_4),
            links(4, Technique.FOUR_STRONG_LINKS, Technique.FINNED_JELLYFISH),
            sized(Wings::large, 5, Technique.VWXYZ_WING),
            sized(Exclusions::find, 2, Technique.ALIGNED_PAIR_EXCLUSION),
            family(ClueChains::findShort, Technique.CLUE_CHAIN),
            sized(Wings::large, 6, Technique.UVWXYZ_WING),
            family(
                    Chains::find,
                    Technique.X_CYCLE,
                    Technique.Y_CYCLE,
                    Technique.SIMPLE_COLOURING,
                    Technique.X_CHAIN,
                    Technique.W_WING,
                    Technique.REMOTE_PAIR,
                    Technique.XY_CHAIN,
                    Technique.MIXED_CYCLE,
                    Technique.MIXED_CHAIN),
            sized(Wings::large, 7, Technique.TUVWXYZ_WING),
            sized(Exclusions::find, 3, Technique.ALIGNED_TRIPLE_EXCLUSION),
            harderForm(ClueChains::findLong, ClueChains.SHORTEST_LONG),
            family(ForcingChains::nishio, Technique.NISHIO),
            family(ForcingChains::plain, Technique.CELL_FORCING_CHAIN, Technique.HOUSE_FORCING_CHAIN),
            family(ForcingChains::dynamic, Technique.DYNAMIC_FORCING_CHAIN),
            family(Finders::trial, Technique.TRIAL));

    /**
     * Finders that run only when asked for by name. Trying them while solving would change ratings, and so the seeds'
     * puzzles.
     */
    private static final List<Finder> UNRATED = List.of(
            family(
                    Rectangles::find,
                    Technique.UNIQUE_RECTANGLE_5,
                    Technique.UNIQUE_RECTANGLE_6,
                    Technique.INCOMPLETE_RECTANGLE,
                    Technique.AVOIDABLE_RECTANGLE,
                    Technique.HIDDEN_RECTANGLE),
            family(Colourings::wraps, Technique.COLOUR_WRAP),
            family(Colourings::multiple, Technique.MULTI_COLOURING),
            family(SueDeCoqs::find, Technique.SUE_DE_COQ),
            family(SetPairs::find, Technique.ALS_XZ),
            family(GroupChains::grouped, Technique.GROUPED_CHAIN),
            family(GroupChains::ofThreeSets, Technique.ALS_XY_WING),
            family(GroupChains::ofMoreSets, Technique.ALS_CHAIN),
            family(Blossoms::find, Technique.DEATH_BLOSSOM));

    private Finders() {}

    /** The finders that rate, in the order in which they are tried. */
    static List<Finder> order() {
        return ORDER;
    }

    /** The easiest step, unless that takes a family whose ratings all lie above the limit. */
    static Optional<Step> easiest(WorkingBoard board, int mostTenths, Set<Technique> skipped) {
        Findings findings = Findings.easiest();
        for (Finder finder : ORDER) {
            if (!finder.techniques.get(0).suits(board.rules()) || skipped.contains(finder.techniques.get(0))) {
                continue;
            }
            SimplestSteps.stopIfInterrupted();
            if (finder.lowestTenths > mostTenths) {
                break;
            }
            finder.search.accept(board, findings);
            if (!findings.isEmpty()) {
                return Optional.of(findings.steps().get(0));
            }
        }
        return Optional.empty();
    }

    /** What the families whose lowest ratings are at most so many tenths see, short of a trial. */
    static List<Step> all(WorkingBoard board, int mostTenths) {
        List<Step> steps = new ArrayList<>();
        for (Finder finder : ORDER) {
            if (finder.lowestTenths <= mostTenths && finder.techniques.get(0).suits(board.rules())) {
                SimplestSteps.stopIfInterrupted();
                Findings findings = Findings.all();
                finder.search.accept(board, findings);
                steps.addAll(findings.steps());
            }
        }
        return steps;
    }

    static List<Step> every(WorkingBoard board, Technique technique) {
        Findings findings = Findings.every(technique);

        for (Finder finder : technique.rates() ? ORDER : UNRATED) {
            if (finder.techniques.contains(technique) && technique.suits(board.rules())) {
                finder.search.accept(board, findings);
            }
        }
        return List.copyOf(findings.steps());
    }

    /** Settles a cell with the fewest candidates by looking at the solution. */
    private static void trial(WorkingBoard board, Findings out) {
        out.add(trial(board, Logic.requireProper(board.grid())));
    }

    static Step trial(WorkingBoard board, Grid solution) {
        Cell cell = Collections.min(
                board.cellsOfSizeFrom(1).toList(),
                Comparator.comparingInt(blank -> board.digits(blank).size()));
        return Step.placing(
                Technique.TRIAL.rating(),
                new Pattern.Lone(cell, board.digits(cell)),
                new Candidate(cell, solution.get(cell)));
    }

    private static Finder family(BiConsumer<WorkingBoard, Findings> search, Technique... techniques) {
        int lowestTenths = Integer.MAX_VALUE;
        for (Technique technique : techniques) {
            lowestTenths = Math.min(lowestTenths, technique.tenths());
        }
        return new Finder(List.of(techniques), lowestTenths, search);
    }

    private static Finder harderForm(BiConsumer<WorkingBoard, Findings> search, Rating rating) {
        return new Finder(List.of(rating.technique()), rating.tenths(), search);
    }

    private static Finder sized(Sized search, int size, Technique technique) {
        return family((board, out) -> search.find(board, size, technique, out), technique);
    }

    private static Finder locked(Technique technique) {
        return family((board, out) -> LockedCandidates.find(board, technique, out), technique);
    }

    private static Finder links(int length, Technique... techniques) {
        return family((board, out) -> StrongLinks.find(board, length, out), techniques);
    }

    private static Finder clues(ClueSteps.Form form) {
        return new Finder(ClueSteps.TECHNIQUES, form.tenths, (board, out) -> ClueSteps.find(board, form, out));
    }
}
