package nonet;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Replays the proofs in a line of {@code explain --json}. It knows the rules, and neither the engine nor the solution. */
public final class PlainProofs {
    private final PlainBoard board;

    /** Each cell's possible digits, as bits from 1 to 9. */
    private int[] possible;

    private PlainProofs(String puzzle) {
        board = new PlainBoard(puzzle);
        possible = new int[board.digits.length];
        Arrays.fill(possible, (2 << board.size) - 2);
        for (int cell = 0; cell < possible.length; cell++) {
            if (board.digits[cell] != 0) {
                place(cell, board.digits[cell]);
            }
        }
    }

    /** Returns how many proofs there are, and throws at a line that does not follow. Other steps are taken on trust. */
    public static int replay(JsonObject explained) {
        PlainProofs proofs = new PlainProofs(explained.get("puzzle").getAsString());
        int count = 0;
        for (JsonElement element : explained.getAsJsonArray("steps")) {
            JsonObject step = element.getAsJsonObject();
            if (Set.of("trial", "clue-chain", "clue-clash")
                    .contains(step.get("technique").getAsString())) {
                proofs.readCages();
                require(step.has("proof") && step.getAsJsonArray("placements").isEmpty(), step);
                proofs.check(step.getAsJsonArray("proof"), step.getAsJsonArray("eliminations"));
                count++;
            }
            for (JsonElement gone : step.getAsJsonArray("eliminations")) {
                proofs.possible[proofs.cell(gone)] &= ~(1 << digit(gone));
            }
            for (JsonElement placed : step.getAsJsonArray("placements")) {
                proofs.place(proofs.cell(placed), digit(placed));
                proofs.board.digits[proofs.cell(placed)] = digit(placed);
            }
        }
        return count;
    }

    private void check(JsonArray lines, JsonArray eliminations) {
        Deque<int[]> outer = new ArrayDeque<>();
        Deque<List<Integer>> supposed = new ArrayDeque<>();
        List<Integer> refuted = List.of();
        for (JsonElement element : lines) {
            JsonObject line = element.getAsJsonObject();
            int cell = cell(line.getAsJsonArray("cells").get(0));
            List<Integer> digits = line.getAsJsonArray("digits").asList().stream()
                    .map(JsonElement::getAsInt)
                    .toList();
            String kind = line.get("kind").getAsString();
            require(refuted.isEmpty() != kind.equals("refuted"), line);
            switch (kind) {
                case "supposed" -> {
                    outer.push(possible.clone());
                    supposed.push(List.of(cell, digits.get(0)));
                    place(cell, digits.get(0));
                }
                case "forced" -> {
                    require(isForced(cell, digits.get(0)), line);
                    place(cell, digits.get(0));
                }
                case "unfit" ->
                    digits.forEach(digit -> {
                        require(line.has("clue") ? !fitsClue(line, cell, digit) : !fitsCage(cell, digit), line);
                        possible[cell] &= ~(1 << digit);
                    });
                case "leftover" ->
                    digits.forEach(digit -> {
                        require(!fitsLeftover(line, cell, digit), line);
                        possible[cell] &= ~(1 << digit);
                    });
                case "impasse" -> {
                    require(
                            line.has("clue")
                                    ? IntStream.rangeClosed(1, board.size)
                                            .noneMatch(digit -> fitsClue(line, cell, digit))
                                    : isImpossible(),
                            line);
                    possible = outer.pop();
                    refuted = supposed.pop();
                }
                default -> {
                    require(refuted.equals(List.of(cell, digits.get(0))) && !outer.isEmpty(), line);
                    possible[cell] &= ~(1 << digits.get(0));
                    refuted = List.of();
                }
            }
        }
        JsonElement gone = eliminations.get(0);
        require(
                outer.isEmpty() && eliminations.size() == 1 && refuted.equals(List.of(cell(gone), digit(gone))),
                eliminations);
    }

    private void place(int cell, int digit) {
        groups().filter(group -> holds(group, cell))
                .flatMapToInt(Arrays::stream)
                .forEach(peer -> possible[peer] &= ~(1 << digit));
        possible[cell] = 1 << digit;
    }

    private boolean isForced(int cell, int digit) {
        return possible[cell] == 1 << digit
                || board.houses.stream().anyMatch(house -> places(house, digit).equals(List.of(cell)));
    }

    private boolean isImpossible() {
        return Arrays.stream(possible).anyMatch(digits -> digits == 0)
                || board.houses.stream()
                        .anyMatch(house -> IntStream.rangeClosed(1, board.size)
                                .anyMatch(digit -> places(house, digit).isEmpty()))
                || IntStream.range(0, board.cages.size())
                        .anyMatch(cage -> !canFill(board.cages.get(cage), 0, board.sums.get(cage), 0));
    }

    private boolean fitsCage(int cell, int digit) {
        int kept = possible[cell];
        possible[cell] &= 1 << digit;
        boolean fits = IntStream.range(0, board.cages.size())
                .filter(cage -> holds(board.cages.get(cage), cell))
                .allMatch(cage -> canFill(board.cages.get(cage), 0, board.sums.get(cage), 0));
        possible[cell] = kept;
        return fits;
    }

    private boolean canFill(int[] cage, int from, int sum, int used) {
        return from == cage.length
                ? sum == 0
                : IntStream.rangeClosed(1, Math.min(9, sum))
                        .anyMatch(digit -> (possible[cage[from]] & ~used & (1 << digit)) != 0
                                && canFill(cage, from + 1, sum - digit, used | (1 << digit)));
    }

    private List<Integer> places(int[] house, int digit) {
        return Arrays.stream(house)
                .filter(cell -> (possible[cell] & (1 << digit)) != 0)
                .boxed()
                .toList();
    }

    private Stream<int[]> groups() {
        return Stream.of(board.houses, board.cages, board.differing).flatMap(List::stream);
    }

    private int cell(JsonElement place) {
        JsonArray numbers = place.getAsJsonArray();
        return (numbers.get(0).getAsInt() - 1) * board.size + numbers.get(1).getAsInt() - 1;
    }

    private static int digit(JsonElement candidate) {
        return candidate.getAsJsonArray().get(2).getAsInt();
    }

    private static boolean holds(int[] group, int cell) {
        return Arrays.stream(group).anyMatch(each -> each == cell);
    }

    private static void require(boolean holds, JsonElement what) {
        if (!holds) {
            throw new IllegalArgumentException("does not follow: " + what);
        }
    }

    /** Keeps in each cage the digits of the sets that make its sum and include the digits that stand in it. */
    private void readCages() {
        for (int cage = 0; cage < board.cages.size(); cage++) {
            int[] cells = board.cages.get(cage);
            int standing = Arrays.stream(cells)
                    .map(cell -> 1 << board.digits[cell] & ~1)
                    .sum();
            int total = board.sums.get(cage);
            int allowed = IntStream.range(0, 2 << board.size)
                    .filter(set -> set % 2 == 0 && Integer.bitCount(set) == cells.length && (standing & ~set) == 0)
                    .filter(set -> total == 0
                            || IntStream.rangeClosed(1, board.size)
                                            .map(digit -> digit * (set >> digit & 1))
                                            .sum()
                                    == total)
                    .reduce(0, (one, other) -> one | other);
            Arrays.stream(cells).forEach(cell -> possible[cell] &= allowed);
        }
    }

    /** Works out the line's total from its houses and the cages that its cells leave, and tries the digit against that. */
    private boolean fitsLeftover(JsonObject line, int cell, int digit) {
        int[] weights = new int[possible.length];
        line.getAsJsonArray("houses").forEach(each -> weights[cell(each)]++);
        int[] area = IntStream.range(0, weights.length)
                .filter(each -> weights[each] > 0)
                .toArray();
        require(
                Arrays.stream(area)
                        .allMatch(each -> board.houses.stream()
                                .anyMatch(house -> holds(house, each)
                                        && Arrays.stream(house).allMatch(other -> weights[other] > 0))),
                line);
        int[] signs = new int[weights.length];
        line.getAsJsonArray("inside").forEach(each -> signs[cell(each)] = 1);
        line.getAsJsonArray("outside").forEach(each -> signs[cell(each)] = -1);
        int total = area.length * (board.size + 1) / 2;
        for (int cage = 0; cage < board.cages.size(); cage++) {
            int[] cells = board.cages.get(cage);
            if (Arrays.stream(cells).anyMatch(each -> board.digits[each] == 0 && weights[each] != signs[each])) {
                total -= board.sums.get(cage);
                Arrays.stream(cells).forEach(each -> weights[each]--);
            }
        }
        for (int each = 0; each < weights.length; each++) {
            require(board.digits[each] != 0 || weights[each] == signs[each], line);
            total -= weights[each] * board.digits[each];
        }
        require(total == line.get("total").getAsInt(), line);
        int kept = possible[cell];
        possible[cell] &= 1 << digit;
        boolean fits = canBalance(
                IntStream.range(0, signs.length)
                        .filter(each -> signs[each] != 0)
                        .toArray(),
                signs,
                new int[0],
                total);
        possible[cell] = kept;
        return fits;
    }

    private boolean canBalance(int[] cells, int[] signs, int[] chosen, int left) {
        if (chosen.length == cells.length) {
            return left == 0;
        }
        int cell = cells[chosen.length];
        int taken = IntStream.range(0, chosen.length)
                .filter(earlier -> groups().anyMatch(group -> holds(group, cell) && holds(group, cells[earlier])))
                .map(earlier -> 1 << chosen[earlier])
                .reduce(0, (one, other) -> one | other);
        return IntStream.rangeClosed(1, board.size)
                .filter(digit -> ((possible[cell] & ~taken) >> digit & 1) != 0)
                .anyMatch(digit -> canBalance(
                        cells,
                        signs,
                        IntStream.concat(IntStream.of(chosen), IntStream.of(digit))
                                .toArray(),
                        left - signs[cell] * digit));
    }

    /** Whether the cells of the line's clue can be filled, with this digit in this one, so that all checks among them hold. */
    private boolean fitsClue(JsonObject line, int cell, int digit) {
        int[] cells = IntStream.concat(
                        IntStream.of(cell),
                        line.getAsJsonArray("clue").asList().stream().mapToInt(this::cell))
                .distinct()
                .toArray();
        int kept = possible[cell];
        possible[cell] &= 1 << digit;
        boolean fits = canMeet(cells, 0, new int[possible.length]);
        possible[cell] = kept;
        return fits;
    }

    private boolean canMeet(int[] cells, int from, int[] chosen) {
        if (board.checks.stream()
                .anyMatch(check -> Arrays.stream(check.cells()).allMatch(each -> chosen[each] != 0)
                        && !check.holds()
                                .test(Arrays.stream(check.cells())
                                        .map(each -> chosen[each])
                                        .toArray()))) {
            return false;
        }
        return from == cells.length
                || IntStream.rangeClosed(1, board.size).anyMatch(digit -> {
                    int[] more = chosen.clone();
                    more[cells[from]] = digit;
                    return (possible[cells[from]] >> digit & 1) != 0
                            && groups().noneMatch(group -> holds(group, cells[from])
                                    && Arrays.stream(group).anyMatch(other -> chosen[other] == digit))
                            && canMeet(cells, from + 1, more);
                });
    }
}
