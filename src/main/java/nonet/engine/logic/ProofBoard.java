package nonet.engine.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Condition;
import nonet.engine.grid.Fitter;
import nonet.engine.grid.Rules;
import nonet.engine.logic.ProofLine.Kind;
import nonet.engine.rule.Automaton;
import org.jspecify.annotations.Nullable;

/** A position under some suppositions. It follows singles, cage sums, conditions and the rule of 45, and remembers why each candidate went. */
final class ProofBoard {
    static final int NO_HOUSE = -1;

    /** Something that was supposed or found. */
    static final class Fact {
        final Kind kind;

        /** Facts that were learnt earlier on the way to this position have lower numbers. */
        final int number;

        final int cell;
        final int digits;

        /** The index of a house, of a cage if the fact {@link #isOfCage}, or of a leftover sum if it is of that kind. */
        final int house;

        /** The condition that gave the fact, and the number of the first fact that it gave at that time. */
        @Nullable
        Condition condition;

        int since;

        Fact(Kind kind, int number, int cell, int digits, int house) {
            this.since = number;
            this.kind = kind;
            this.number = number;
            this.cell = cell;
            this.digits = digits;
            this.house = house;
        }

        boolean isOfCage() {
            return kind == Kind.UNFIT || (house != NO_HOUSE && digits == 0);
        }
    }

    /** What all the positions of one search have in common. */
    private static final class Shared {
        final int[][] houses;
        final int[][] peers;
        final int[] cells;
        final int everyDigit;
        final int[][] cages;
        final int[][] combinations;
        final List<Condition> conditions;
        final List<SumFillings> leftovers = new ArrayList<>();

        /** For each cell, the sums that it is in: a bit for each cage, then for each condition, and then for each leftover sum. */
        final BitSet[] sumsOf;

        /**
         * For each candidate, the fact that removed it. A position writes here only for candidates that those it came
         * from still have, so one array serves the whole search.
         */
        final @Nullable Fact[] removers;

        final Fitter fitter = new Fitter();

        long effort;

        Shared(WorkingBoard board, int mostLeftOver) {
            Rules rules = board.rules();
            removers = new Fact[LinkGraph.nodeCount(board)];
            peers = new int[board.indexCount()][];
            houses = HouseTables.of(rules).cells;
            cells = rules.cells().indexes();
            everyDigit = rules.digits().mask();
            rules.cells()
                    .forEach(cell -> peers[cell.index()] = rules.peers(cell).indexes());
            cages = rules.sums().stream().map(cage -> cage.cells().indexes()).toArray(int[][]::new);
            combinations = rules.sums().stream()
                    .map(cage -> cage.combinations().stream()
                            .mapToInt(DigitSet::mask)
                            .toArray())
                    .toArray(int[][]::new);
            if (cages.length > 0) {
                InniesAndOuties.all(board, 2, mostLeftOver).stream()
                        .sorted(Comparator.comparingInt(sum -> sum.cells().size()))
                        .forEach(sum -> leftovers.add(new SumFillings(rules, sum)));
            }
            sumsOf = Stream.generate(BitSet::new).limit(peers.length).toArray(BitSet[]::new);
            conditions = rules.conditions();
            List<int[]> cellsOfSums = new ArrayList<>(List.of(cages));
            conditions.forEach(condition -> cellsOfSums.add(condition.area().indexes()));
            leftovers.forEach(leftover -> cellsOfSums.add(leftover.cells));
            for (int sum = 0; sum < cellsOfSums.size(); sum++) {
                for (int cell : cellsOfSums.get(sum)) {
                    sumsOf[cell].set(sum);
                }
            }
        }
    }

    /** Fitting an equation with more undecided cells is slow, and nobody would follow it. */
    private static final int MOST_UNDECIDED = 6;

    /** Set in the mask of a filled cell, beside its digit's bit. */
    private static final int FILLED = 1 << Cell.MOST_ROWS;

    private final Shared shared;
    private final int[] masks;
    private int facts;
    private @Nullable Fact impasse;

    /** The sums in which a candidate has gone since they were last fitted. */
    private final BitSet changedSums = new BitSet();

    /** The rule of 45 is followed where it leaves over at most so many cells. */
    ProofBoard(WorkingBoard board, int mostLeftOver) {
        shared = new Shared(board, mostLeftOver);
        masks = new int[board.indexCount()];
        for (int cell : shared.cells) {
            masks[cell] = board.value(cell) == 0 ? board.mask(cell) : FILLED | WorkingBoard.bit(board.value(cell));
        }
    }

    private ProofBoard(ProofBoard from) {
        shared = from.shared;
        masks = from.masks.clone();
        facts = from.facts;
    }

    /** The position after supposing a candidate and following it as far as it goes. */
    ProofBoard supposing(int node) {
        return supposing(node, Integer.MAX_VALUE);
    }

    /** The position after supposing a candidate and following it until so many facts are known. */
    ProofBoard supposing(int node, int mostFacts) {
        shared.effort++;
        ProofBoard next = new ProofBoard(this);
        next.place(Kind.SUPPOSED, LinkGraph.cellIndex(node), WorkingBoard.bit(LinkGraph.digit(node)), NO_HOUSE);
        next.follow(mostFacts);
        return next;
    }

    /** The position after supposing a candidate and fitting each condition that it touches once, with no digit placed after it. */
    ProofBoard glancing(int node) {
        ProofBoard next = new ProofBoard(this);
        next.place(Kind.SUPPOSED, LinkGraph.cellIndex(node), WorkingBoard.bit(LinkGraph.digit(node)), NO_HOUSE);
        BitSet touched = next.changedSums.get(shared.cages.length, shared.cages.length + shared.conditions.size());
        for (int index = -1; next.impasse == null && (index = touched.nextSetBit(index + 1)) >= 0; ) {
            next.fitToCondition(shared.conditions.get(index));
        }
        for (int house = 0; house < shared.houses.length && next.impasse == null; house++) {
            next.findHomelessDigit(house);
        }
        return next;
    }

    /** Strikes a candidate that a branch has refuted, and follows that. Returns the fact that says so. */
    Fact refute(int node) {
        Fact fact = new Fact(
                Kind.REFUTED, facts++, LinkGraph.cellIndex(node), WorkingBoard.bit(LinkGraph.digit(node)), NO_HOUSE);
        remove(fact.cell, fact.digits, fact);
        follow(Integer.MAX_VALUE);
        return fact;
    }

    @Nullable
    Fact impasse() {
        return impasse;
    }

    Pattern.Leftover leftover(Fact fact) {
        return shared.leftovers.get(fact.house).sum;
    }

    /** The number that the next fact will have. */
    int facts() {
        return facts;
    }

    /** How many suppositions the whole search has followed. */
    long effort() {
        return shared.effort;
    }

    int candidatesLeft() {
        int count = 0;
        for (int cell : shared.cells) {
            count += Integer.bitCount(open(cell));
        }
        return count;
    }

    /** Each cell's candidates, and each digit's places in a house, where there are exactly so many. */
    List<int[]> choices(int size) {
        List<int[]> choices = new ArrayList<>();
        int[] nodes = new int[Cell.MOST_ROWS + 1];
        for (int cell : shared.cells) {
            if (Integer.bitCount(open(cell)) == size) {
                int count = 0;
                for (int rest = masks[cell]; rest != 0; rest &= rest - 1) {
                    nodes[count++] = LinkGraph.node(cell, WorkingBoard.lowestDigit(rest));
                }
                choices.add(Arrays.copyOf(nodes, count));
            }
        }
        for (int[] house : shared.houses) {
            for (int digit = 0; digit < house.length; digit++) {
                int count = 0;
                for (int cell : house) {
                    nodes[count] = LinkGraph.node(cell, digit + 1);
                    count += open(cell) >> digit & 1;
                }
                if (count == size) {
                    choices.add(Arrays.copyOf(nodes, count));
                }
            }
        }
        return choices;
    }

    /** The earlier facts that this one rests on. A supposition has none, and a refutation has those of its branch. */
    List<Fact> causes(Fact fact) {
        List<Fact> causes = new ArrayList<>();
        if (fact.condition != null) {
            CellSet area = fact.condition.area();
            addRemovers(
                    (fact.kind == Kind.UNFIT ? area.without(Cell.of(fact.cell)) : area).indexes(),
                    shared.everyDigit,
                    fact,
                    causes);
        } else if (fact.kind == Kind.LEFTOVER) {
            addRemovers(shared.leftovers.get(fact.house).cells, shared.everyDigit, fact, causes);
        } else if (fact.isOfCage()) {
            addRemovers(shared.cages[fact.house], shared.everyDigit, fact, causes);
        } else if (fact.kind == Kind.FORCED || fact.kind == Kind.IMPASSE) {
            boolean inCell = fact.house == NO_HOUSE;
            addRemovers(
                    inCell ? new int[] {fact.cell} : shared.houses[fact.house],
                    inCell ? shared.everyDigit : fact.digits,
                    fact,
                    causes);
        }
        return causes;
    }

    private void addRemovers(int[] cells, int digits, Fact before, List<Fact> causes) {
        for (int cell : cells) {
            for (int gone = digits & ~masks[cell]; gone != 0; gone &= gone - 1) {
                Fact remover = shared.removers[LinkGraph.node(cell, WorkingBoard.lowestDigit(gone))];
                if (remover != null && remover.number < before.since) {
                    causes.add(remover);
                }
            }
        }
    }

    private int open(int cell) {
        return masks[cell] >= FILLED ? 0 : masks[cell];
    }

    private void follow(int mostFacts) {
        int before = -1;
        while (impasse == null && facts != before && facts < mostFacts) {
            before = facts;
            placeLastDigits();
            for (int house = 0; house < shared.houses.length && impasse == null; house++) {
                placeInLastPlaces(house);
            }
            // A leftover sum is the most work, for the search and for the reader, so it waits until nothing else
            // follows.
            for (int sum = -1; impasse == null && (sum = changedSums.nextSetBit(sum + 1)) >= 0; ) {
                if (sum < shared.cages.length) {
                    fitToSum(sum);
                } else if (sum < shared.cages.length + shared.conditions.size()) {
                    fitToCondition(shared.conditions.get(sum - shared.cages.length));
                } else if (facts == before) {
                    fitToLeftover(sum - shared.cages.length - shared.conditions.size());
                } else {
                    break;
                }
                changedSums.clear(sum);
            }
        }
    }

    private void placeLastDigits() {
        for (int cell : shared.cells) {
            if (impasse == null && Integer.bitCount(masks[cell]) == 1) {
                place(Kind.FORCED, cell, masks[cell], NO_HOUSE);
            }
        }
    }

    /** Returns the digits that have more than one place in the house. */
    private int findHomelessDigit(int house) {
        int once = 0;
        int twice = 0;
        for (int cell : shared.houses[house]) {
            twice |= once & masks[cell];
            once |= masks[cell];
        }
        int homeless = shared.everyDigit & ~once;
        if (homeless != 0) {
            impasse = new Fact(Kind.IMPASSE, facts++, 0, Integer.lowestOneBit(homeless), house);
        }
        return twice;
    }

    private void placeInLastPlaces(int house) {
        int twice = findHomelessDigit(house);
        for (int cell : shared.houses[house]) {
            int only = open(cell) & ~twice;
            if (only != 0 && impasse == null) {
                place(Kind.FORCED, cell, Integer.lowestOneBit(only), house);
            }
        }
    }

    private void fitToCondition(Condition condition) {
        List<Cell> cells = condition.cells();
        int[] options = new int[cells.size()];
        Arrays.setAll(options, place -> masks[cells.get(place).index()] & shared.everyDigit);
        if (condition.automaton() instanceof Automaton.Equation
                && Arrays.stream(options)
                                .filter(digits -> Integer.bitCount(digits) > 1)
                                .count()
                        > MOST_UNDECIDED) {
            return;
        }
        int[] usable = condition.usable(options);
        int since = facts;
        for (int place = 0; place < options.length && impasse == null; place++) {
            int unfit = usable[place] == 0 ? 0 : options[place] & ~usable[place];
            if (usable[place] != options[place]) {
                Fact fact = new Fact(
                        unfit == 0 ? Kind.IMPASSE : Kind.UNFIT,
                        facts++,
                        cells.get(place).index(),
                        unfit,
                        NO_HOUSE);
                fact.condition = condition;
                fact.since = since;
                if (unfit == 0) {
                    impasse = fact;
                } else {
                    remove(fact.cell, unfit, fact);
                }
            }
        }
    }

    /** Keeps the digits that are in some way to fill the cage. */
    private void fitToSum(int cage) {
        int[] cells = shared.cages[cage];
        int[] options = new int[cells.length];
        int available = 0;
        for (int index = 0; index < cells.length; index++) {
            options[index] = masks[cells[index]] & shared.everyDigit;
            available |= options[index];
        }
        int[] usable = new int[cells.length];
        boolean fits = false;
        for (int combination : shared.combinations[cage]) {
            fits |= (combination & ~available) == 0 && shared.fitter.fit(combination, options, cells.length, usable);
        }
        if (!fits) {
            impasse = new Fact(Kind.IMPASSE, facts++, 0, 0, cage);
        }
        for (int index = 0; index < cells.length && impasse == null; index++) {
            int unfit = options[index] & ~usable[index];
            if (unfit != 0) {
                remove(cells[index], unfit, new Fact(Kind.UNFIT, facts++, cells[index], unfit, cage));
            }
        }
    }

    private void fitToLeftover(int sum) {
        int[] cells = shared.leftovers.get(sum).cells;
        int[] options = new int[cells.length];
        Arrays.setAll(options, index -> masks[cells[index]] & shared.everyDigit);
        int[] usable = shared.leftovers.get(sum).usable(options);
        for (int index = 0; index < cells.length && impasse == null; index++) {
            int unfit = open(cells[index]) & ~usable[index];
            if (unfit != 0) {
                remove(cells[index], unfit, new Fact(Kind.LEFTOVER, facts++, cells[index], unfit, sum));
            }
        }
    }

    private void place(Kind kind, int cell, int digit, int house) {
        Fact fact = new Fact(kind, facts++, cell, digit, house);
        remove(cell, masks[cell] & ~digit, fact);
        masks[cell] |= FILLED;
        for (int peer : shared.peers[cell]) {
            if ((masks[peer] & digit) != 0) {
                remove(peer, digit, fact);
            }
        }
    }

    private void remove(int cell, int digits, Fact fact) {
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            shared.removers[LinkGraph.node(cell, WorkingBoard.lowestDigit(rest))] = fact;
        }
        masks[cell] &= ~digits;
        changedSums.or(shared.sumsOf[cell]);
        if ((masks[cell] & shared.everyDigit) == 0 && impasse == null) {
            impasse = new Fact(Kind.IMPASSE, facts++, cell, 0, NO_HOUSE);
        }
    }
}
