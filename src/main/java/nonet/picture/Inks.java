package nonet.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;

/** Sorts the digits of a board by the ink that they are written in. */
final class Inks {
    private final Map<Cell, CellColours> looks;
    private final boolean onScreen;
    private final double[][] distances = new double[Cell.CLASSIC_COUNT][Cell.CLASSIC_COUNT];
    private final List<CellSet> groups = new ArrayList<>();

    Inks(Map<Cell, CellColours> looks, CellSet filled, boolean onScreen) {
        this.looks = looks;
        this.onScreen = onScreen;
        for (Cell cell : filled) {
            groups.add(CellSet.of(cell));
            for (Cell other : filled) {
                distances[cell.index()][other.index()] =
                        distance(Objects.requireNonNull(looks.get(cell)), Objects.requireNonNull(looks.get(other)));
            }
        }
        boolean joined = true;
        while (joined) {
            joined = joinNearest();
        }
        groups.sort(Comparator.comparingDouble(this::blackness).reversed());
    }

    /** The cells of each ink, beginning with the one that is nearest to black, or to white on a dark board. */
    List<CellSet> groups() {
        return groups;
    }

    /** The given cells, and the cells of every ink that may be theirs as light, blur or a stain has changed it. */
    CellSet nearTo(CellSet cells) {
        return groups.stream().filter(group -> distance(cells, group) < 1.8).reduce(cells, CellSet::union);
    }

    private boolean joinNearest() {
        double nearest = 1;
        int keep = -1;
        int drop = -1;
        for (int first = 0; first < groups.size(); first++) {
            for (int second = first + 1; second < groups.size(); second++) {
                double distance = distance(groups.get(first), groups.get(second));
                if (distance < nearest) {
                    nearest = distance;
                    keep = first;
                    drop = second;
                }
            }
        }
        if (keep >= 0) {
            groups.set(keep, groups.get(keep).union(groups.remove(drop)));
        }
        return keep >= 0;
    }

    private double distance(CellSet some, CellSet others) {
        double sum = 0;
        for (Cell cell : some) {
            for (Cell other : others) {
                sum += distances[cell.index()][other.index()];
            }
        }
        return sum / (some.size() * others.size());
    }

    /** Less than 1 for the same ink. A photo is allowed more, above all in strength, which the focus changes. */
    private double distance(CellColours one, CellColours other) {
        double hue = one.hue().distance(other.hue());
        double strength = Math.abs(Math.log((one.strength() + 0.01) / (other.strength() + 0.01)));
        if (!onScreen) {
            return Math.max(hue / 0.22, strength / 0.6);
        }
        // On a screen, a highlight changes the paper and leaves the ink exactly as it was.
        double contrast =
                1 + Math.min(one.ink().distance(one.paper()), other.ink().distance(other.paper()));
        return Math.min(one.ink().distance(other.ink()) / contrast / 0.12, Math.max(hue / 0.17, strength / 0.23));
    }

    private double blackness(CellSet group) {
        return Ranks.median(group.toList().stream()
                .map(cell -> Objects.requireNonNull(looks.get(cell)))
                .mapToDouble(look -> look.strength() * look.hue().mean()));
    }
}
