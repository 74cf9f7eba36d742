package nonet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The plain solver's own reading of a line. Cells are numbered by their place in the line, and a blank is 0. */
final class PlainBoard {
    /** Some cells, and what their digits must be like. */
    @SuppressWarnings("ArrayRecordComponent") // Checks are told apart by identity.
    record Check(int[] cells, Predicate<int[]> holds) {}

    final List<Check> checks = new ArrayList<>();
    final int size;
    final int[] digits;
    final List<int[]> houses = new ArrayList<>();
    /** Cells that only differ. */
    final List<int[]> differing = new ArrayList<>();

    final List<int[]> cages = new ArrayList<>();
    final List<Integer> sums = new ArrayList<>();

    PlainBoard(String line) {
        String[] parts = (line.contains(":") ? line : "classic:" + line).split(":", -1);
        String tag = parts[0];
        digits = parts[1].chars()
                .map(symbol -> symbol == '.' ? 0 : Character.digit(symbol, 17))
                .toArray();
        size = (int) Math.sqrt(digits.length);
        houses.addAll(groups(cell -> cell / size));
        houses.addAll(groups(cell -> cell % size));
        List<String> clues = List.of(parts).subList(2, parts.length);
        String map = tag.equals("jigsaw")
                ? parts[2]
                : clues.stream()
                        .filter(clue -> clue.startsWith("jigsaw="))
                        .map(clue -> clue.substring(7))
                        .findFirst()
                        .orElse("");
        int high = IntStream.rangeClosed(1, 4)
                .filter(rows -> size % rows == 0 && rows * rows <= size)
                .max()
                .orElseThrow();
        List<int[]> regions = groups(
                cell -> map.isEmpty() ? cell / size / high * size + cell % size / (size / high) : map.charAt(cell));
        houses.addAll(regions);
        List<String> named = switch (tag) {
            case "diagonal" -> List.of("falling-diagonal", "rising-diagonal");
            case "windoku" -> List.of(tag);
            case "killer", "jigsaw" -> List.of();
            default -> clues;
        };
        named.forEach(clue -> add(clue, regions, named));
        if (tag.equals("killer")) {
            cages.addAll(groups(cell -> parts[2].charAt(cell) == '.' ? -1 : parts[2].charAt(cell)));
            for (int cage = 0; cage < cages.size(); cage++) {
                sums.add(Integer.parseInt(parts[3].split(",", -1)[cage]));
            }
        }
    }

    /** Each rule as its words put it. */
    private void add(String clue, List<int[]> regions, List<String> all) {
        int[] cells = cellsOf(clue);
        int period = (int) Math.sqrt(size) + 1;
        switch (clue.split("[=@]", 2)[0]) {
            case "jigsaw" -> {}
            case "falling-diagonal" -> houses.addAll(groups(cell -> cell / size == cell % size ? 0 : -1));
            case "rising-diagonal" -> houses.addAll(groups(cell -> cell / size + cell % size == size - 1 ? 0 : -1));
            case "windoku" ->
                houses.addAll(groups(cell -> cell / size % period == 0 || cell % size % period == 0
                        ? -1
                        : cell / size / period * size + cell % size / period));
            case "disjoint-groups" ->
                IntStream.range(0, size)
                        .forEach(place -> houses.add(regions.stream()
                                .mapToInt(region -> region[place])
                                .toArray()));
            case "anti-knight" -> addPairsAtDistanceSquared(5);
            case "anti-king" -> addPairsAtDistanceSquared(2);
            case "extra-region", "cage" -> {
                if (clue.contains("=")) {
                    cages.add(cells);
                    sums.add(Integer.parseInt(clue.split("[=@]", -1)[1]));
                } else {
                    (cells.length == size ? houses : differing).add(cells);
                }
            }
            default -> new PlainClues(this, regions, all).add(clue, cells);
        }
    }

    int[] cellsOf(String clue) {
        return Pattern.compile("r(\\d+)c(\\d+)")
                .matcher(clue)
                .results()
                .mapToInt(cell -> (Integer.parseInt(cell.group(1)) - 1) * size + Integer.parseInt(cell.group(2)) - 1)
                .toArray();
    }

    private void addPairsAtDistanceSquared(int distance) {
        for (int one = 0; one < digits.length; one++) {
            for (int other = 0; other < one; other++) {
                int down = one / size - other / size;
                int across = one % size - other % size;
                if (down * down + across * across == distance) {
                    differing.add(new int[] {one, other});
                }
            }
        }
    }

    /** The cells that share each name, in order of first appearance. A negative name is none. */
    private List<int[]> groups(IntUnaryOperator nameOf) {
        return IntStream.range(0, digits.length)
                .map(nameOf)
                .filter(name -> name >= 0)
                .distinct()
                .mapToObj(name -> IntStream.range(0, digits.length)
                        .filter(cell -> nameOf.applyAsInt(cell) == name)
                        .toArray())
                .toList();
    }
}
