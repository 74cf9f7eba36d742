package nonet;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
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
            if (step.get("technique").getAsString().equals("trial")) {
                require(step.has("proof") && step.getAsJsonArray("placements").isEmpty(), step);
                proofs.check(step.getAsJsonArray("proof"), step.getAsJsonArray("eliminations"));
                count++;
            }
            for (JsonElement gone : step.getAsJsonArray("eliminations")) {
                proofs.possible[proofs.cell(gone)] &= ~(1 << digit(gone));
            }
            step.getAsJsonArray("placements").forEach(placed -> proofs.place(proofs.cell(placed), digit(placed)));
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
                        require(!fitsCage(cell, digit), line);
                        possible[cell] &= ~(1 << digit);
                    });
                case "impasse" -> {
                    require(isImpossible(), line);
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
}
