package nonet.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Grid;

/**
 * Tells the player's entries from the givens, by their ink, its weight or the shading of their cells. Colour alone is never
 * believed: the digits that remain must make a puzzle.
 */
final class GivenDetector {
    /** The cells of the entries, and the cells that might be either. */
    record Split(CellSet entries, CellSet doubtful) {
        Split doubting(CellSet more) {
            return new Split(entries, doubtful.union(more));
        }
    }

    /** On a screen, bold strokes are at least so many times as wide as plain ones. */
    private static final double BOLDER = 1.2;

    /** Black and grey inks have a hue of nearly 1. */
    private static final double COLOURED = 0.8;

    private static final int MOST_UNDECIDED = 10;

    /** Two papers that differ by no more than this many levels are the same shade. */
    private static final double SAME_PAPER = 6;

    private final Grid digits;
    private final CellSet cells;
    private final CellSet filled;

    /** The fewest digits of one look that can be the givens. */
    private final int fewestAlike;

    private final Map<Cell, CellColours> looks;
    private final DigitOdds chances;
    private final ReadingResolver resolver;
    private final boolean onScreen;

    GivenDetector(DigitOdds chances, Map<Cell, CellColours> looks, boolean onScreen, ReadingResolver resolver) {
        this.onScreen = onScreen;
        this.looks = looks;
        this.chances = chances;
        this.resolver = resolver;
        digits = chances.likeliest();
        filled = digits.filled();
        cells = digits.rules().cells();
        // A classic puzzle needs 17 givens, but some of them may be highlighted.
        fewestAlike = digits.rules().hasArithmetic() ? 1 : 4 * cells.size() / 27;
    }

    Split split() {
        if (digits.rules().hasArithmetic() && resolver.isProper(Grid.empty(digits.rules()))) {
            // Such a Killer needs no givens, so any digits would pass for them.
            return new Split(filled.filter(cell -> look(cell).hue().mean() < COLOURED), CellSet.NONE);
        }
        Split split = byShading().orElseGet(this::byInk);
        return split.entries.isEmpty() && onScreen ? byWeight().orElse(split) : split;
    }

    /** Some programs write the givens in bold, and all else alike. The widths of the strokes then fall into two groups with a gap between. */
    private Optional<Split> byWeight() {
        List<Cell> byWidth = filled.toList().stream()
                .sorted(Comparator.comparingDouble(cell -> -look(cell).strokeWidth()))
                .toList();
        for (int bold = fewestAlike; bold < byWidth.size(); bold++) {
            if (look(byWidth.get(bold - 1)).strokeWidth()
                    > BOLDER * look(byWidth.get(bold)).strokeWidth()) {
                CellSet given = CellSet.copyOf(byWidth.subList(0, bold));
                return decide(given, CellSet.NONE).or(() -> Optional.of(new Split(CellSet.NONE, filled.minus(given))));
            }
        }
        return Optional.empty();
    }

    /** Some programs write all digits alike and shade the givens' cells, and no others. */
    private Optional<Split> byShading() {
        CellSet empty = cells.minus(filled);
        List<CellSet> shades = filled.toList().stream()
                .map(cell -> onPaper(look(cell).paper()))
                .distinct()
                .toList();
        // Any other shade is that of a cell which is selected, highlighted or marked as wrong, and whose own is hidden.
        CellSet plain = CellSet.unionOf(shades.stream()
                .filter(shade -> shade.intersects(empty) || shade.size() >= fewestAlike)
                .toList());
        return shades.stream()
                .filter(shade -> onScreen
                        && !shade.intersects(empty)
                        && shade.size() >= fewestAlike
                        && shade.size() < filled.size())
                .min(Comparator.comparingDouble(shade -> Ranks.median(shade.toList().stream()
                        .map(this::look)
                        .mapToDouble(look -> look.paper().distance(look.ink())))))
                .flatMap(shaded -> decide(shaded, filled.minus(plain)));
    }

    private Split byInk() {
        Inks inks = new Inks(looks, filled, onScreen);
        List<CellSet> candidates =
                inks.groups().stream().filter(ink -> ink.size() >= fewestAlike).toList();
        if (inks.groups().size() < 2 || candidates.isEmpty()) {
            return new Split(CellSet.NONE, CellSet.NONE);
        }
        for (CellSet given : candidates) {
            // Thin strokes come out paler in some digits than in others.
            CellSet wider = inks.nearTo(given);
            Optional<Split> split = decide(given, inks)
                    .or(() -> decide(wider, inks)
                            .map(found -> found.entries.isEmpty() ? found : found.doubting(wider.minus(given))));
            if (split.isPresent()) {
                return split.get();
            }
        }
        // No ink makes a puzzle alone, so all are taken for givens, but those of a clearly other colour are shown.
        return new Split(CellSet.NONE, filled.minus(inks.nearTo(candidates.get(0))));
    }

    private Optional<Split> decide(CellSet given, Inks inks) {
        // In a photo, a stray digit of another colour is as likely a stain as a pen's.
        CellSet strays = onScreen
                ? CellSet.NONE
                : inks.groups().stream().filter(ink -> ink.size() <= 2).reduce(CellSet.NONE, CellSet::union);
        CellSet odd = strays.minus(inks.nearTo(given));
        return decide(given, recoloured(given, inks).union(odd)).map(split -> split.doubting(odd));
    }

    /** The digits whose colour may have some other cause than who wrote them. */
    private CellSet recoloured(CellSet given, Inks inks) {
        boolean darkBoard = given.filter(cell -> look(cell).lightOnDark()).size() > given.size() / 2;
        CellSet recoloured = filled.filter(cell -> look(cell).lightOnDark() != darkBoard);
        for (CellSet ink : inks.groups()) {
            boolean highlighted = ink.size() > 1 && ink.equals(digits.cellsWith(digits.get(ink.first())));
            boolean selected = onScreen
                    && ink.size() == 1
                    && onPaper(look(ink.first()).paper()).size() == 1;
            boolean faded = ink.size() <= (onScreen ? 2 : MOST_UNDECIDED)
                    && inks.nearTo(given).containsAll(ink);
            if (highlighted || selected || faded) {
                recoloured = recoloured.union(ink);
            }
            // Some programs redden both digits of a clash, even if one is a given.
            CellSet clashing = digits.keeping(ink).conflicts();
            if (clashing.size() >= ink.size() / 2) {
                recoloured = recoloured.union(clashing);
            }
        }
        return recoloured.minus(given);
    }

    /** Makes givens of the undecided digits that complete a symmetry, or else of as many as fit, since a right entry does no harm as a given. */
    private Optional<Split> decide(CellSet given, CellSet undecided) {
        Grid sure = digits.keeping(given);
        CellSet open = undecided.filter(cell -> !sure.seenFrom(cell).contains(digits.get(cell)));
        Optional<CellSet> givens = choices(open).stream()
                .map(given::union)
                .sorted(Comparator.comparing(this::isSymmetric)
                        .thenComparingInt(CellSet::size)
                        .reversed())
                .filter(cells -> resolver.isProper(digits.keeping(cells)))
                .findFirst();
        if (givens.isPresent()) {
            CellSet entries = filled.minus(givens.get());
            // Where nothing has been entered, a coloured digit that fits is just a highlighted given.
            return Optional.of(new Split(entries, entries.isEmpty() ? CellSet.NONE : open));
        }
        // A misread given must not hide the entries.
        CellSet entries = filled.minus(given).minus(undecided);
        Grid rest = digits.without(entries);
        return resolver.solutions(rest) == 0
                        && resolver.isProper(resolver.settle(rest, this.cells.minus(entries), chances))
                ? Optional.of(new Split(entries, entries.isEmpty() ? CellSet.NONE : undecided))
                : Optional.empty();
    }

    /** Every subset of the cells or, if there would be too many, all of the cells and none. */
    static List<CellSet> choices(CellSet cells) {
        if (cells.size() > MOST_UNDECIDED) {
            return List.of(cells, CellSet.NONE);
        }
        List<CellSet> choices = new ArrayList<>(List.of(CellSet.NONE));
        for (Cell cell : cells) {
            choices.addAll(choices.stream().map(choice -> choice.with(cell)).toList());
        }
        return choices;
    }

    private CellSet onPaper(Colour paper) {
        return this.cells.filter(cell -> look(cell).paper().distance(paper) <= SAME_PAPER);
    }

    private CellColours look(Cell cell) {
        return Objects.requireNonNull(looks.get(cell));
    }

    private boolean isSymmetric(CellSet given) {
        return HalfTurn.lone(given, digits.rules().size()).isEmpty();
    }
}
