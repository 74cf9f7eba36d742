package nonet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The rules of lines, dots and other marks as their words put them, for a {@link PlainBoard}. */
final class PlainClues {
    private final PlainBoard board;
    private final List<int[]> regions;
    private final List<String> all;
    private final int size;

    PlainClues(PlainBoard board, List<int[]> regions, List<String> all) {
        this.board = board;
        this.regions = regions;
        this.all = all;
        this.size = board.size;
    }

    void add(String clue, int[] cells) {
        String rule = clue.split("[=@]", 2)[0];
        int value = valueOf(clue);
        int last = cells.length - 1;
        switch (rule) {
            case "non-consecutive" -> forbid("-dot", (one, other) -> Math.abs(one - other) == 1);
            case "negative-xv" -> forbid("(x|v)-sum", (one, other) -> one + other == 5 || one + other == 10);
            case "negative-ratio" -> {
                int[] shown = all.stream()
                        .filter(other -> other.startsWith("black-dot") && other.contains("@"))
                        .mapToInt(other -> or(valueOf(other), 2))
                        .toArray();
                forbid(
                        "-dot",
                        (one, other) -> IntStream.of(shown.length == 0 ? new int[] {2} : shown)
                                .anyMatch(ratio -> one == ratio * other || other == ratio * one));
            }
            case "minimum", "maximum" ->
                IntStream.range(0, size * size)
                        .filter(other -> last == 0
                                && areBeside(cells[0], other)
                                && all.stream()
                                        .noneMatch(mark -> mark.startsWith(rule)
                                                && Arrays.equals(board.cellsOf(mark), new int[] {other})))
                        .forEach(other -> check(
                                new int[] {cells[0], other},
                                two -> rule.equals("maximum") ? two[0] > two[1] : two[0] < two[1]));
            case "renban" -> {
                int[] distinct = IntStream.of(cells).distinct().toArray();
                board.differing.add(distinct);
                check(
                        distinct,
                        digits -> IntStream.of(digits).max().orElseThrow()
                                                - IntStream.of(digits).min().orElseThrow()
                                        == digits.length - 1
                                && IntStream.of(digits).distinct().count() == digits.length);
            }
            case "thermometer" ->
                IntStream.range(0, last)
                        .forEach(at -> check(new int[] {cells[at], cells[at + 1]}, two -> two[0] < two[1]));
            case "whisper" ->
                IntStream.range(0, last)
                        .forEach(at -> check(
                                new int[] {cells[at], cells[at + 1]},
                                two -> Math.abs(two[0] - two[1]) >= or(value, (int) Math.ceil(size / 2.0))));
            default ->
                check(
                        cells,
                        switch (rule) {
                            case "palindrome" ->
                                digits ->
                                        IntStream.rangeClosed(0, last).allMatch(at -> digits[at] == digits[last - at]);
                            case "clone" ->
                                digits -> Arrays.equals(
                                        digits, 0, digits.length / 2, digits, digits.length / 2, digits.length);
                            case "between" ->
                                digits -> IntStream.range(1, last)
                                        .allMatch(at -> digits[at] > Math.min(digits[0], digits[last])
                                                && digits[at] < Math.max(digits[0], digits[last]));
                            case "white-dot" -> two -> Math.abs(two[0] - two[1]) == or(value, 1);
                            case "black-dot" ->
                                two -> two[0] == or(value, 2) * two[1] || two[1] == or(value, 2) * two[0];
                            case "x-sum" -> two -> two[0] + two[1] == 10;
                            case "v-sum" -> two -> two[0] + two[1] == 5;
                            case "odd" -> one -> one[0] % 2 == 1;
                            case "even" -> one -> one[0] % 2 == 0;
                            case "little-killer" ->
                                digits -> value == 0 || IntStream.of(digits).sum() == value;
                            case "arrow" -> digits -> arrowHolds(cells, digits, or(value, 1));
                            case "sandwich" -> digits -> sandwich(digits) == value;
                            case "quadruple" ->
                                digits -> Integer.toString(value)
                                        .chars()
                                        .map(figure -> figure - '0')
                                        .allMatch(digit -> digit == 0
                                                || IntStream.of(digits)
                                                                .filter(each -> each == digit)
                                                                .count()
                                                        >= Integer.toString(value)
                                                                .chars()
                                                                .filter(figure -> figure - '0' == digit)
                                                                .count());
                            case "region-sum" -> digits -> piecesAgree(cells, digits);
                            default -> throw new IllegalArgumentException("the plain solver has yet to learn " + clue);
                        });
        }
    }

    private static boolean arrowHolds(int[] cells, int[] digits, int pill) {
        int number = IntStream.range(0, pill)
                .boxed()
                .sorted(Comparator.comparingInt(at -> cells[at]))
                .map(at -> digits[at])
                .reduce(0, (left, right) -> 10 * left + right);
        return IntStream.of(digits).skip(pill).sum() == number;
    }

    private int sandwich(int[] digits) {
        return IntStream.of(digits)
                .dropWhile(digit -> digit != 1 && digit != size)
                .skip(1)
                .takeWhile(digit -> digit != 1 && digit != size)
                .sum();
    }

    private boolean piecesAgree(int[] cells, int[] digits) {
        List<Integer> sums = new ArrayList<>(List.of(digits[0]));
        for (int at = 1; at < cells.length; at++) {
            int[] step = {cells[at - 1], cells[at]};
            boolean stays = regions.stream()
                    .anyMatch(region -> IntStream.of(region)
                                    .filter(cell -> cell == step[0] || cell == step[1])
                                    .count()
                            == 2);
            sums.add(digits[at] + (stays ? sums.remove(sums.size() - 1) : 0));
        }
        if (sums.size() > 1 && cells[0] == cells[cells.length - 1]) {
            sums.set(0, sums.get(0) + sums.remove(sums.size() - 1) - digits[0]);
        }
        return Set.copyOf(sums).size() == 1;
    }

    private void forbid(String marks, BiPredicate<Integer, Integer> forbidden) {
        for (int one = 0; one < size * size; one++) {
            for (int other = one + 1; other < size * size; other++) {
                int[] edge = {one, other};
                if (areBeside(one, other)
                        && all.stream()
                                .noneMatch(mark -> mark.matches("[a-z]*" + marks + ".*")
                                        && Arrays.equals(board.cellsOf(mark), edge))) {
                    check(edge, two -> !forbidden.test(two[0], two[1]));
                }
            }
        }
    }

    private boolean areBeside(int one, int other) {
        return Math.abs(one / size - other / size) + Math.abs(one % size - other % size) == 1;
    }

    private void check(int[] cells, Predicate<int[]> holds) {
        if (cells.length > 0) {
            board.checks.add(new PlainBoard.Check(cells, holds));
        }
    }

    private static int valueOf(String clue) {
        return clue.contains("=") ? Integer.parseInt(clue.split("[=@]", -1)[1]) : 0;
    }

    private static int or(int value, int usual) {
        return value == 0 ? usual : value;
    }
}
