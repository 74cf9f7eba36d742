package nonet.engine.generate;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Rating;
import nonet.engine.logic.Technique;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import nonet.engine.solve.Solver;

/** Sets a puzzle of a {@linkplain Preset#MIXABLE mixable} preset, or of a mix: it lays clues on a full grid, and then digs by logic. */
final class ClueSetter {
    /** By level, from easy: how many cells the clues may have together, and how many changes their layout gets. */
    private static final int[] CELLS = {32, 42, 52, 100};

    private static final int[] CHANGES = {20, 60, 150, 1500};

    /** At the top level, a layout that may have givens gets no more changes than this. */
    private static final int CHANGES_WITH_GIVENS = 250;

    /** Dots and lines can share cells, so a mix would get crowded with more. */
    private static final int MOST_CELLS_IN_A_MIX = 66;

    /** The clues of these presets can do without givens, and at the top level they must. */
    private static final Set<Preset> ENOUGH_ALONE = Set.of(Preset.THERMO, Preset.ARROW, Preset.KROPKI);

    private static final int SHORTEST_LINE = 3;

    private final RatingRange ratings;
    private final Chance chance;
    private final List<CellSet> orbits;
    private final Digger digger;
    private final List<Preset> presets;
    private final Map<RuleType, ClueShapes> shapes = new EnumMap<>(RuleType.class);

    ClueSetter(Recipe recipe, Chance chance, List<CellSet> orbits, Digger digger) {
        this.ratings = RatingRange.of(recipe);
        this.chance = chance;
        this.orbits = orbits;
        this.digger = digger;
        presets = recipe.preset() == Preset.MIXED
                ? chance.shuffled(Preset.MIXABLE).subList(0, 2 + chance.below(2))
                : List.of(recipe.preset());
    }

    /** The rules that hold before any clue is laid. */
    Design bare() {
        return Design.of(
                9,
                presets.stream()
                        .flatMap(preset -> preset.blank().types().stream())
                        .filter(RuleType::isSwitch)
                        .toArray(RuleType[]::new));
    }

    /** A puzzle that the full grid solves and that is not too hard, with at least so many givens. It may still be too easy. */
    Optional<Grid> set(Grid full, int fewest) {
        List<List<LaidClue>> families = fitting(full);
        if (families.isEmpty()) {
            return Optional.of(digger.digByLogic(full, fewest, ratings.highest()));
        } else if (families.stream().anyMatch(List::isEmpty)) {
            return Optional.empty();
        }
        Difficulty level = new Rating(ratings.highest(), Technique.TRIAL).difficulty();
        boolean top = level == Difficulty.EXPERT && fewest == 0;
        boolean bare = top && ENOUGH_ALONE.containsAll(presets);
        int cells = Math.min(CELLS[level.ordinal()], presets.size() > 1 ? MOST_CELLS_IN_A_MIX : Integer.MAX_VALUE);
        ClueLayout layout = new ClueLayout(families, cells, new QuickLogic(full, chance.shuffled(orbits)), chance);
        layout.search(top && !bare ? CHANGES_WITH_GIVENS : CHANGES[level.ordinal()]);
        if (bare && !layout.givens().isEmpty()) {
            return Optional.empty();
        }
        Rules rules = Rules.of(full.rules().design().with(layout.clues()));
        Grid start = (top ? full.keeping(layout.givens()) : full).under(rules);
        return rate(start).isPresent()
                ? Optional.of(hardened(digger.digByLogic(start, fewest, ratings.highest()), full))
                : Optional.empty();
    }

    /** Whether the puzzle has several solutions without any one of its presets. */
    boolean needsItsRules(Grid givens) {
        Design design = givens.rules().design();
        return presets.stream().allMatch(preset -> {
            Design others = design.keeping(clue -> !preset.blank().types().contains(clue.type()));
            return new Solver().count(givens.under(Rules.of(others)), List.of(), 2) > 1;
        });
    }

    /** For each preset whose clues are drawn, those that the grid fits. */
    private List<List<LaidClue>> fitting(Grid full) {
        List<List<LaidClue>> families = new ArrayList<>();
        for (Preset preset : presets) {
            List<RuleType> drawn = preset.blank().types().stream()
                    .filter(type -> !type.isSwitch())
                    .toList();
            if (!drawn.isEmpty()) {
                families.add(drawn.stream()
                        .flatMap(type -> shapes.computeIfAbsent(type, ClueShapes::new).in(full).stream())
                        .toList());
            }
        }
        return families;
    }

    /** A puzzle that is too easy loses clues that it can do without, and then the ends of its lines. */
    private Grid hardened(Grid puzzle, Grid full) {
        Grid givens = puzzle;
        int tenths = rate(puzzle).orElseThrow().tenths();
        for (boolean whole : new boolean[] {true, false}) {
            for (Clue clue : chance.shuffled(givens.rules().design().clues())) {
                if (tenths < ratings.lowest() && clue.cells().size() > (whole ? 0 : SHORTEST_LINE)) {
                    List<Clue> rest = whole
                            ? List.of()
                            : List.of(new Clue(
                                    clue.type(),
                                    clue.cells().subList(0, clue.cells().size() - 1),
                                    0));
                    Grid harder = givens.under(givens.rules()
                            .redrawn(givens.rules()
                                    .design()
                                    .keeping(other -> !other.equals(clue))
                                    .with(rest)));
                    Optional<Rating> rating =
                            whole || full.under(harder.rules()).conflicts().isEmpty() ? rate(harder) : Optional.empty();
                    givens = rating.isPresent() ? harder : givens;
                    tenths = rating.map(Rating::tenths).orElse(tenths);
                }
            }
        }
        return givens;
    }

    private Optional<Rating> rate(Grid givens) {
        return Logic.proveUpTo(givens, ratings.highest());
    }
}
