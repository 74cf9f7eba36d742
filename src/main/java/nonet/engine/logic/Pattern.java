package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Combination;
import nonet.engine.grid.Condition;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
import nonet.engine.grid.Sum;
import nonet.engine.logic.Inference.Claim;
import org.jspecify.annotations.Nullable;

/** What a step saw on the board, as plain data. There is one shape for each family of techniques. */
public sealed interface Pattern {
    /**
     * Something to do for each shape of pattern. A new shape adds a method here, so the compiler then asks for its
     * words and its drawing.
     */
    interface Visitor<R> {
        R subset(Subset pattern);

        R lone(Lone pattern);

        R direct(Direct pattern);

        R fish(Fish pattern);

        R wing(Wing pattern);

        R almostLocked(AlmostLocked pattern);

        R deadly(Deadly pattern);

        R exclusion(Exclusion pattern);

        R chain(Chain pattern);

        R forcing(Forcing pattern);

        R caged(Caged pattern);

        R together(Together pattern);

        R leftover(Leftover pattern);

        R fitted(Fitted pattern);

        R needed(Needed pattern);

        R proof(Proof pattern);

        R rectangle(Rectangle pattern);

        R colouring(Colouring pattern);

        R sueDeCoq(SueDeCoq pattern);

        R blossom(Blossom pattern);
    }

    /** Calls the visitor's method for this shape. */
    <R> R accept(Visitor<R> visitor);

    /** The cells that make up the pattern. */
    CellSet cells();

    /** The digits that matter in those cells. */
    DigitSet digits();

    /** The houses in which the pattern is found. */
    default List<House> houses() {
        return List.of();
    }

    /** The reasoning link by link, for patterns that are chains. */
    default List<Inference> inferences() {
        return List.of();
    }

    /** The inferences and, if they form a loop, the link from the last back to the first. */
    default List<Inference> allLinks() {
        return inferences();
    }

    /** The almost locked sets that the inferences pass through, in order. Words and drawings call them A, B, C and so on. */
    default List<AlmostLockedSet> sets() {
        return inferences().stream()
                .flatMap(link -> Stream.ofNullable(link.set()))
                .distinct()
                .toList();
    }

    /** The candidate that the inferences make both true and false, if they end in a contradiction. */
    default Optional<Candidate> contradiction() {
        return Optional.empty();
    }

    /** The combinations of cages that the reasoning rules out, on a board with these digits. */
    default List<Combination> crossedOff(Grid grid) {
        return List.of();
    }

    /** Whether the reasoning would fail if this candidate had not been ruled out earlier. */
    default boolean reliesOnAbsence(Candidate gone) {
        return cells().contains(gone.cell());
    }

    private static boolean among(Candidate candidate, DigitSet digits, List<House> houses) {
        return digits.contains(candidate.digit()) && houses.stream().anyMatch(h -> h.contains(candidate.cell()));
    }

    private static CellSet cellsOf(List<Inference> inferences) {
        CellSet cells = CellSet.NONE;
        for (Inference link : inferences) {
            AlmostLockedSet set = link.set();
            cells = cells.union(set == null ? link.claim().cells() : set.cells());
        }
        return cells;
    }

    private static DigitSet digitsOf(List<Inference> inferences) {
        return DigitSet.of(
                inferences.stream().mapToInt(link -> link.claim().digit()).toArray());
    }

    /**
     * Some cells of a house and as many digits that must fill them: one for a single, more for a pair, triple or quad.
     * If hidden, the digits have no other place in the house; if not, the cells have no other digit.
     */
    record Subset(House house, CellSet cells, DigitSet digits, boolean hidden) implements Pattern {
        @Override
        public List<House> houses() {
            return List.of(house);
        }

        @Override
        public boolean reliesOnAbsence(Candidate gone) {
            return hidden ? among(gone, digits, houses()) : cells.contains(gone.cell());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.subset(this);
        }
    }

    /** A cell by itself: a naked single, or the subject of a trial. */
    record Lone(Cell cell, DigitSet digits) implements Pattern {
        @Override
        public CellSet cells() {
            return CellSet.of(cell);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.lone(this);
        }
    }

    /** A pattern that rules candidates out and so, at once, leaves a hidden single. */
    record Direct(Pattern cause, List<Candidate> ruledOut, Subset single) implements Pattern {
        @Override
        public CellSet cells() {
            return cause.cells();
        }

        @Override
        public DigitSet digits() {
            return cause.digits();
        }

        @Override
        public List<House> houses() {
            return cause.houses().contains(single.house())
                    ? cause.houses()
                    : List.of(cause.houses().get(0), single.house());
        }

        @Override
        public boolean reliesOnAbsence(Candidate gone) {
            return cause.reliesOnAbsence(gone) || single.reliesOnAbsence(gone);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.direct(this);
        }
    }

    /**
     * In the base houses the digit fits only in as many cover houses, or in the fins. With one house each, these
     * are locked candidates. A crossover has one base house, and may have no cover.
     */
    record Fish(int digit, List<House> houses, List<House> covers, CellSet cells, CellSet fins) implements Pattern {
        @Override
        public DigitSet digits() {
            return DigitSet.of(digit);
        }

        @Override
        public boolean reliesOnAbsence(Candidate gone) {
            return among(gone, digits(), houses);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.fish(this);
        }
    }

    /** Whatever the pivot is, the digit lands in one of these cells: an XY-Wing or XYZ-Wing. */
    record Wing(Cell pivot, Cell first, Cell second, DigitSet digits, int digit) implements Pattern {
        @Override
        public CellSet cells() {
            return CellSet.of(pivot, first, second);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.wing(this);
        }
    }

    /**
     * A large wing: cells of a house that have one digit more than there are cells, and a partner with two candidates.
     *
     * @param links those of the partner's digits that it would rule out of the whole set
     */
    record AlmostLocked(House house, CellSet set, DigitSet digits, Cell partner, DigitSet links) implements Pattern {
        @Override
        public CellSet cells() {
            return set.with(partner);
        }

        @Override
        public List<House> houses() {
            return List.of(house);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.almostLocked(this);
        }
    }

    /**
     * Cells that would allow a second solution if none of the escapes were true: a unique rectangle or loop, or a
     * BUG (bivalue universal grave). Some corners of an avoidable rectangle are filled already.
     *
     * @param escapes the extra candidates of those cells, of which at least one must be true
     * @param subset the cells and digits that work together with the escapes in types 3 and 4
     */
    record Deadly(
            CellSet cells,
            DigitSet digits,
            List<Candidate> escapes,
            Exit exit,
            @Nullable Subset subset) implements Pattern {
        /** How the escapes lead to an elimination. Players call these type 1, type 2, type 3 (both subsets) and type 4. */
        public enum Exit {
            ONE_CELL,
            ONE_DIGIT,
            NAKED_SUBSET,
            HIDDEN_SUBSET,
            LOCKED_DIGIT
        }

        /** Whether this is a BUG, which covers every empty cell, and not a rectangle or loop of two digits. */
        public boolean isBug() {
            return digits.size() > 2;
        }

        @Override
        public List<House> houses() {
            return subset == null ? List.of() : subset.houses();
        }

        @Override
        public boolean reliesOnAbsence(Candidate gone) {
            return cells.contains(gone.cell()) || (subset != null && subset.reliesOnAbsence(gone));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.deadly(this);
        }
    }

    /** Every way to fill the base cells that uses the removed candidate is impossible. */
    record Exclusion(CellSet base, List<Option> options, DigitSet digits) implements Pattern {
        /** Digits for the base cells, in order, and the cell that they would leave without a candidate. */
        public record Option(List<Integer> digits, Cell emptied) {}

        @Override
        public CellSet cells() {
            return options.stream().map(option -> CellSet.of(option.emptied())).reduce(base, CellSet::union);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.exclusion(this);
        }
    }

    /**
     * If the first claim is false, the last is true. A closed chain's ends also exclude each other. An ALS-XZ,
     * an ALS-XY-Wing and an ALS chain are chains through two, three and more {@link #sets}.
     *
     * @param closing the house in which a closed chain's ends meet, unless they are in one cell
     */
    record Chain(
            List<Inference> inferences,
            boolean closed,
            @Nullable House closing) implements Pattern {

        @Override
        public List<Inference> allLinks() {
            if (!closed) {
                return inferences;
            }
            Claim first = inferences.get(0).claim();
            Claim last = inferences.get(inferences.size() - 1).claim();
            return Stream.concat(inferences.stream(), Stream.of(new Inference(first, List.of(last), closing)))
                    .toList();
        }

        @Override
        public CellSet cells() {
            return cellsOf(inferences);
        }

        @Override
        public DigitSet digits() {
            return digitsOf(inferences);
        }

        @Override
        public List<House> houses() {
            return inferences.stream()
                    .filter(link -> link.claim().holds())
                    .flatMap(link -> Stream.ofNullable(link.house()))
                    .distinct()
                    .toList();
        }

        @Override
        public boolean reliesOnAbsence(Candidate gone) {
            return inferences.stream().anyMatch(link -> link.reliesOnAbsence(gone));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.chain(this);
        }
    }

    /**
     * Assumptions, each followed by its consequences. A lone assumption ends in a contradiction; several cover
     * every possibility and end in the same claim.
     *
     * @param houses the house whose places for a digit are the assumptions, if they are not all in one cell
     */
    record Forcing(List<Inference> inferences, List<House> houses) implements Pattern {
        public List<Claim> assumptions() {
            return inferences.stream()
                    .filter(link -> link.causes().isEmpty())
                    .map(Inference::claim)
                    .toList();
        }

        @Override
        public Optional<Candidate> contradiction() {
            Claim last = inferences.get(inferences.size() - 1).claim();
            return assumptions().size() == 1
                    ? Optional.of(new Candidate(last.cells().first(), last.digit()))
                    : Optional.empty();
        }

        @Override
        public CellSet cells() {
            return cellsOf(inferences);
        }

        @Override
        public DigitSet digits() {
            return digitsOf(inferences);
        }

        @Override
        public boolean reliesOnAbsence(Candidate gone) {
            Claim first = inferences.get(0).claim();
            boolean addsOption = houses.isEmpty()
                    ? assumptions().size() > 1 && first.cells().contains(gone.cell())
                    : among(gone, DigitSet.of(first.digit()), houses);
            return addsOption || inferences.stream().anyMatch(link -> link.reliesOnAbsence(gone));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.forcing(this);
        }
    }

    /**
     * The blanks of a cage, and the sets of digits that can still make up their share of its sum.
     *
     * @param digits those that the step is about: those that the cage must hold, or else all in the combinations
     * @param fitted whether the combinations were tried against the cells' candidates, and not just added up
     * @param obstacles what rules out each further combination that would fit
     */
    record Caged(
            House cage,
            CellSet cells,
            int total,
            List<DigitSet> combinations,
            DigitSet digits,
            boolean fitted,
            List<Obstacle> obstacles)
            implements Pattern {
        /**
         * Why a combination fails. With no house, it takes every candidate of the one cell. With a cage, it takes a
         * digit from each combination of that cage's blanks. With another house, it lacks a digit that the house has
         * only in the cells.
         *
         * @param needs the cell's candidates, the other cage's combinations, or the house's digit
         */
        public record Obstacle(
                DigitSet combination, @Nullable House house, CellSet cells, List<DigitSet> needs) {
            boolean reliesOnAbsence(Candidate gone) {
                return (house == null || house.kind() == House.Kind.PARTIAL)
                        ? cells.contains(gone.cell())
                        : among(gone, needs.get(0), List.of(house));
            }
        }

        @Override
        public List<House> houses() {
            return List.of(cage);
        }

        @Override
        public List<Combination> crossedOff(Grid grid) {
            return obstacles.stream()
                    .map(obstacle -> Combination.of(cage, obstacle.combination, grid))
                    .toList();
        }

        @Override
        public boolean reliesOnAbsence(Candidate gone) {
            return (fitted && cells.contains(gone.cell()))
                    || obstacles.stream().anyMatch(obstacle -> obstacle.reliesOnAbsence(gone));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.caged(this);
        }
    }

    /**
     * Cages whose blanks lie in one house, and the ways to fill them all with no digit twice.
     *
     * @param ways each has the digits for the blanks of each cage
     * @param digits those that every way uses, and that the rest of the house loses
     */
    record Together(House house, List<Sum> cages, CellSet cells, List<List<DigitSet>> ways, DigitSet digits)
            implements Pattern {
        @Override
        public List<House> houses() {
            return List.of(house);
        }

        @Override
        public List<Combination> crossedOff(Grid grid) {
            List<Combination> crossed = new ArrayList<>();
            for (Sum cage : cages) {
                cage.combinations().forEach(digits -> crossed.add(new Combination(cage.cells(), digits)));
                ways.forEach(way -> crossed.remove(Combination.of(cage.house(), way.get(cages.indexOf(cage)), grid)));
            }
            return crossed;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.together(this);
        }
    }

    /**
     * The rule of 45: each house adds up to 45, so the sums of the cages that nearly cover some houses tell what the
     * cells that differ add up to.
     *
     * @param inside the blanks of the houses that the cages leave out
     * @param outside the blanks of the cages that stick out of the houses
     * @param total what the cells inside add up to, less those outside
     * @param digits those of the board
     */
    record Leftover(List<House> houses, List<Sum> cages, CellSet inside, CellSet outside, int total, DigitSet digits)
            implements Pattern {
        @Override
        public CellSet cells() {
            return inside.union(outside);
        }

        @Override
        public boolean reliesOnAbsence(Candidate gone) {
            return cells().size() > 1 && cells().contains(gone.cell());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.leftover(this);
        }
    }

    /**
     * A unique rectangle in which one digit of the pair has no other place in two of its lines: a hidden rectangle, or
     * type 6.
     *
     * @param bare the corners that hold only the pair: one in a hidden rectangle, two opposite ones in type 6
     * @param digit the digit that the houses have only in the rectangle
     */
    record Rectangle(CellSet cells, DigitSet digits, CellSet bare, int digit, List<House> houses) implements Pattern {
        @Override
        public boolean reliesOnAbsence(Candidate gone) {
            return bare.contains(gone.cell()) || among(gone, DigitSet.of(digit), houses);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.rectangle(this);
        }
    }

    /**
     * A digit's places in two or four colours. It fills exactly one of the first two, and exactly one of the last two.
     *
     * @param pairs the only two places in a house, which therefore have opposite colours
     * @param clashes each starts in the first colour. A colour wrap has one that ends there too. Multi-colouring has one
     *     that ends in the third colour, and may have another that ends in the fourth.
     */
    record Colouring(int digit, List<CellSet> colours, List<Pair> pairs, List<Pair> clashes) implements Pattern {
        /** Two places of the digit in one house. */
        public record Pair(Cell one, Cell other, House house) {}

        @Override
        public CellSet cells() {
            return colours.stream().reduce(CellSet.NONE, CellSet::union);
        }

        @Override
        public DigitSet digits() {
            return DigitSet.of(digit);
        }

        @Override
        public List<House> houses() {
            return pairs.stream().map(Pair::house).toList();
        }

        @Override
        public boolean reliesOnAbsence(Candidate gone) {
            return among(gone, digits(), houses());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.colouring(this);
        }
    }

    /**
     * Cells where a line crosses a box, with more cells in each, that have just enough digits to fill them all.
     *
     * @param spare the digits of the crossing that neither side has
     */
    record SueDeCoq(CellSet crossing, Side line, Side box, DigitSet spare) implements Pattern {
        /** The further cells in one of the two houses, and their digits. */
        public record Side(House house, CellSet cells, DigitSet digits) {}

        @Override
        public CellSet cells() {
            return crossing.union(line.cells()).union(box.cells());
        }

        @Override
        public DigitSet digits() {
            return spare.union(line.digits()).union(box.digits());
        }

        @Override
        public List<House> houses() {
            return List.of(line.house(), box.house());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.sueDeCoq(this);
        }
    }

    /**
     * A death blossom: each candidate of the stem would take a digit from one of the {@link #sets}, its petals, which
     * would then need this digit.
     *
     * @param inferences three for each candidate of the stem: that it is true, what a petal loses, and what it needs
     */
    record Blossom(Cell stem, int digit, List<Inference> inferences) implements Pattern {
        @Override
        public CellSet cells() {
            return cellsOf(inferences);
        }

        @Override
        public DigitSet digits() {
            return digitsOf(inferences);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.blossom(this);
        }
    }

    /**
     * A clue's condition, which allows its blanks only some digits.
     *
     * @param cells the blanks
     * @param consulted the blanks whose candidates the reasoning goes by; in the others it supposes every digit
     * @param usable for each of the condition's cells, the digits that are in some filling
     * @param filled the cell that the step fills, if it does
     */
    record Fitted(Condition condition, CellSet cells, CellSet consulted, List<DigitSet> usable, CellSet filled)
            implements Pattern {
        public DigitSet usableIn(Cell cell) {
            return usable.get(condition.cells().indexOf(cell));
        }

        /** The options from which the reasoning starts in this position. */
        public int[] options(Candidates position) {
            return condition.options(
                    position.grid(),
                    blank -> consulted.contains(blank)
                            ? position.get(blank)
                            : position.grid().rules().digits());
        }

        @Override
        public DigitSet digits() {
            return cells.toList().stream().map(this::usableIn).reduce(DigitSet.NONE, DigitSet::union);
        }

        @Override
        public boolean reliesOnAbsence(Candidate gone) {
            return consulted.contains(gone.cell())
                    || (filled.contains(gone.cell()) && usableIn(gone.cell()).contains(gone.digit()));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.fitted(this);
        }
    }

    /** Every filling of a clue's condition has the digit in one of these cells. */
    record Needed(Condition condition, CellSet cells, int digit) implements Pattern {
        @Override
        public DigitSet digits() {
            return DigitSet.of(digit);
        }

        @Override
        public boolean reliesOnAbsence(Candidate gone) {
            return condition.area().contains(gone.cell());
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.needed(this);
        }
    }

    /** A supposition that leads to an impasse, by way of further suppositions where singles get no further. */
    record Proof(List<ProofLine> lines) implements Pattern {
        public Proof {
            lines = List.copyOf(lines);
        }

        public Candidate supposed() {
            return lines.get(0).candidate();
        }

        /** How many suppositions lie inside the first. */
        public int branches() {
            return (int) lines.stream()
                    .filter(line -> line.kind() == ProofLine.Kind.REFUTED)
                    .count();
        }

        @Override
        public CellSet cells() {
            return lines.get(0).cells();
        }

        @Override
        public DigitSet digits() {
            return lines.get(0).digits();
        }

        @Override
        public boolean reliesOnAbsence(Candidate gone) {
            return lines.stream().anyMatch(line -> line.reliesOnAbsence(gone));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.proof(this);
        }
    }
}
