package nonet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The plain solver's own reading of a line. Cells are numbered by their place in the line, and a blank is 0. */
final class PlainBoard {
    final int size;
    final int[] digits;
    final List<int[]> houses = new ArrayList<>();
    final List<int[]> cages = new ArrayList<>();
    final List<Integer> sums = new ArrayList<>();

    PlainBoard(String line) {
        String[] parts = (line.contains(":") ? line : "classic:" + line).split(":", -1);
        String tag = parts[0];
        digits =
                parts[1].chars().map(symbol -> symbol == '.' ? 0 : symbol - '0').toArray();
        size = (int) Math.sqrt(digits.length);
        houses.addAll(groups(cell -> cell / size));
        houses.addAll(groups(cell -> cell % size));
        houses.addAll(groups(cell -> switch (tag) {
            case "4x4" -> cell / 8 * 2 + cell % 4 / 2;
            case "6x6" -> cell / 12 * 2 + cell % 6 / 3;
            case "jigsaw" -> parts[2].charAt(cell);
            default -> cell / 27 * 3 + cell % 9 / 3;
        }));
        if (tag.equals("diagonal")) {
            houses.add(IntStream.range(0, 9).map(step -> 10 * step).toArray());
            houses.add(IntStream.range(0, 9).map(step -> 8 + 8 * step).toArray());
        }
        if (tag.equals("windoku")) {
            for (int corner : new int[] {10, 14, 46, 50}) {
                houses.add(IntStream.range(0, 9)
                        .map(step -> corner + step / 3 * 9 + step % 3)
                        .toArray());
            }
        }
        if (tag.equals("killer")) {
            cages.addAll(groups(cell -> parts[2].charAt(cell) == '.' ? -1 : parts[2].charAt(cell)));
            for (int cage = 0; cage < cages.size(); cage++) {
                sums.add(Integer.parseInt(parts[3].split(",", -1)[cage]));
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
