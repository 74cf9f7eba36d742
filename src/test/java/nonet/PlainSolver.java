package nonet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A slow and obvious solver that shares no code with the engine, to check it against. A cell's options are a number in
 * which bit 1 stands for the digit 1, and so on.
 */
public final class PlainSolver {
    private final PlainBoard board;
    private final IdentityHashMap<PlainBoard.Check, List<int[]>> listed = new IdentityHashMap<>();
    private final int everyDigit;
    private final int limit;
    private final List<String> found = new ArrayList<>();

    private PlainSolver(PlainBoard board, int limit) {
        this.board = board;
        this.everyDigit = (2 << board.size) - 2;
        this.limit = limit;
    }

    /** Up to so many solutions of an 81-character line or a tagged one, each as its digits alone. */
    public static List<String> solutions(String line, int limit) {
        PlainSolver solver = new PlainSolver(new PlainBoard(line), limit);
        solver.search(Arrays.stream(solver.board.digits)
                .map(digit -> digit == 0 ? solver.everyDigit : 1 << digit)
                .toArray());
        return solver.found;
    }

    private void search(int[] options) {
        if (found.size() >= limit || !simplify(options)) {
            return;
        }
        int best = -1;
        for (int cell = 0; cell < options.length; cell++) {
            int count = Integer.bitCount(options[cell]);
            if (count > 1 && (best < 0 || count < Integer.bitCount(options[best]))) {
                best = cell;
            }
        }
        if (best < 0) {
            StringBuilder digits = new StringBuilder();
            Arrays.stream(options)
                    .forEach(
                            option -> digits.append("0123456789ABCDEFG".charAt(Integer.numberOfTrailingZeros(option))));
            found.add(digits.toString());
            return;
        }
        for (int digit = 1; digit <= board.size; digit++) {
            if ((options[best] & 1 << digit) != 0) {
                int[] guess = options.clone();
                guess[best] = 1 << digit;
                search(guess);
            }
        }
    }

    /** Goes over the houses, cages and other clues until they change nothing; false if a cell is left with no option. */
    private boolean simplify(int[] options) {
        int[] before = new int[options.length];
        while (!Arrays.equals(before, options)) {
            int[] older = before;
            before = options.clone();
            for (int[] house : board.houses) {
                simplifyHouse(options, house);
            }
            for (int[] group : board.differing) {
                for (int cell : group) {
                    for (int other : group) {
                        options[cell] &=
                                other != cell && Integer.bitCount(options[other]) == 1 ? ~options[other] : everyDigit;
                    }
                }
            }
            for (int cage = 0; cage < board.cages.size(); cage++) {
                int[] cells = board.cages.get(cage);
                if (differ(older, options, cells)) {
                    simplifyCage(options, cells, board.sums.get(cage));
                }
            }
            for (PlainBoard.Check check : board.checks) {
                if (differ(older, options, check.cells())) {
                    simplifyCheck(options, check);
                }
            }
            if (Arrays.stream(options).anyMatch(option -> option == 0)) {
                return false;
            }
        }
        return true;
    }

    private static boolean differ(int[] older, int[] options, int[] cells) {
        for (int cell : cells) {
            if (older[cell] != options[cell]) {
                return true;
            }
        }
        return false;
    }

    /** A cell cannot have what another has, and must have what no other can. */
    private void simplifyHouse(int[] options, int[] house) {
        for (int cell : house) {
            int elsewhere = 0;
            for (int other : house) {
                if (other != cell) {
                    elsewhere |= options[other];
                    options[cell] &= Integer.bitCount(options[other]) == 1 ? ~options[other] : everyDigit;
                }
            }
            int missing = everyDigit & ~elsewhere;
            if (missing != 0) {
                options[cell] &= Integer.bitCount(missing) == 1 ? missing : 0;
            }
        }
    }

    /** Lists every way to fill the cage, and keeps the options that one of them uses. */
    private static void simplifyCage(int[] options, int[] cage, int sum) {
        int[] used = new int[cage.length];
        fill(options, cage, 0, 0, sum, used);
        for (int place = 0; place < cage.length; place++) {
            options[cage[place]] = used[place];
        }
    }

    private static boolean fill(int[] options, int[] cage, int place, int taken, int sum, int[] used) {
        if (place == cage.length) {
            return sum == 0;
        }
        boolean possible = false;
        for (int digit = Math.max(1, sum - 9 * (cage.length - place - 1)); digit <= Math.min(9, sum); digit++) {
            if ((options[cage[place]] & ~taken & 1 << digit) != 0
                    && fill(options, cage, place + 1, taken | 1 << digit, sum - digit, used)) {
                used[place] |= 1 << digit;
                possible = true;
            }
        }
        return possible;
    }

    /** Keeps the options that some way to fill the clue uses. A long clue waits until it has few enough ways to list. */
    private void simplifyCheck(int[] options, PlainBoard.Check check) {
        int[] cells = check.cells();
        List<int[]> ways;
        if (cells.length <= 5) {
            // Every clue is first checked before any guess, so these ways hold for the whole search.
            ways = listed.computeIfAbsent(
                    check,
                    absent -> ways(
                            check,
                            IntStream.of(cells).map(cell -> options[cell]).toArray()));
        } else if (IntStream.of(cells)
                        .mapToDouble(cell -> Integer.bitCount(options[cell]))
                        .reduce(1, (one, other) -> one * other)
                <= 1000) {
            ways = ways(check, IntStream.of(cells).map(cell -> options[cell]).toArray());
        } else {
            return;
        }
        int[] used = new int[cells.length];
        for (int[] way : ways) {
            int place = 0;
            while (place < way.length && (options[cells[place]] >> way[place] & 1) != 0) {
                place++;
            }
            for (int each = 0; place == way.length && each < way.length; each++) {
                used[each] |= 1 << way[each];
            }
        }
        for (int place = 0; place < cells.length; place++) {
            options[cells[place]] &= used[place];
        }
    }

    private static List<int[]> ways(PlainBoard.Check check, int[] options) {
        List<int[]> ways = List.of(new int[0]);
        for (int option : options) {
            List<int[]> longer = new ArrayList<>();
            for (int[] way : ways) {
                for (int rest = option; rest != 0; rest &= rest - 1) {
                    longer.add(Arrays.copyOf(way, way.length + 1));
                    longer.get(longer.size() - 1)[way.length] = Integer.numberOfTrailingZeros(rest);
                }
            }
            ways = longer;
        }
        return ways.stream().filter(check.holds()).toList();
    }
}
