package nonet.engine.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.House;
import nonet.engine.logic.Pattern.Colouring.Pair;

/** Colour wraps and multi-colouring. Where a digit has two places in a house, they get opposite colours. */
final class Colourings {
    /** Places that are joined by such pairs. The digit fills exactly one of the two colours. */
    private record Cluster(CellSet colour, CellSet opposite, List<Pair> pairs) {
        Stream<Cluster> bothWays() {
            return Stream.of(this, new Cluster(/* colour= */ opposite, /* opposite= */ colour, pairs));
        }
    }

    private final WorkingBoard board;
    private final int digit;
    private final SimplestSteps steps;

    private Colourings(WorkingBoard board, int digit, SimplestSteps steps) {
        this.board = board;
        this.digit = digit;
        this.steps = steps;
    }

    static void wraps(WorkingBoard board, Findings out) {
        SimplestSteps steps = new SimplestSteps(board);
        for (int digit : board.rules().digits()) {
            Colourings colourings = new Colourings(board, digit, steps);
            colourings.clusters().forEach(colourings::tryWrap);
        }
        steps.addTo(out);
    }

    static void multiple(WorkingBoard board, Findings out) {
        SimplestSteps steps = new SimplestSteps(board);
        for (int digit : board.rules().digits()) {
            Colourings colourings = new Colourings(board, digit, steps);
            List<Cluster> clusters = colourings.clusters();
            for (Cluster one : clusters) {
                clusters.stream()
                        .filter(other -> !other.pairs.equals(one.pairs))
                        .forEach(other -> colourings.tryTogether(one, other));
            }
        }
        steps.addTo(out);
    }

    /** Each cluster twice, with either colour first. */
    private List<Cluster> clusters() {
        List<Cluster> clusters = new ArrayList<>();
        CellSet left = board.cells(digit);
        while (!left.isEmpty()) {
            Cluster cluster = spread(left.first());
            left = left.minus(cluster.colour).minus(cluster.opposite);
            if (!cluster.pairs.isEmpty()) {
                cluster.bothWays().forEach(clusters::add);
            }
        }
        return clusters;
    }

    private Cluster spread(Cell start) {
        List<Cell> reached = new ArrayList<>(List.of(start));
        List<Pair> pairs = new ArrayList<>();
        CellSet colour = CellSet.of(start);
        for (int index = 0; index < reached.size(); index++) {
            Cell cell = reached.get(index);
            for (House house : board.rules().housesOf(cell)) {
                CellSet others = house.cells().intersect(board.cells(digit)).without(cell);
                if (others.size() == 1 && !reached.contains(others.first())) {
                    reached.add(others.first());
                    pairs.add(new Pair(cell, others.first(), house));
                    colour = colour.contains(cell) ? colour : colour.union(others);
                }
            }
        }
        return new Cluster(colour, CellSet.copyOf(reached).minus(colour), List.copyOf(pairs));
    }

    private void tryWrap(Cluster cluster) {
        clash(cluster.colour, cluster.colour)
                .ifPresent(clash -> offer(Technique.COLOUR_WRAP, List.of(cluster), List.of(clash), cluster.colour));
    }

    private void tryTogether(Cluster one, Cluster other) {
        clash(one.colour, other.colour).ifPresent(clash -> {
            Optional<Pair> second = clash(one.colour, other.opposite);
            List<Pair> clashes =
                    Stream.concat(Stream.of(clash), second.stream()).toList();
            CellSet losing =
                    second.isPresent() ? one.colour : seeing(one.opposite).intersect(seeing(other.opposite));
            offer(Technique.MULTI_COLOURING, List.of(one, other), clashes, losing);
        });
    }

    /** A cell of each colour, such that the two cannot both hold the digit. */
    private Optional<Pair> clash(CellSet colour, CellSet other) {
        for (Cell cell : colour) {
            CellSet rivals = board.rules().peers(cell).intersect(other);
            if (!rivals.isEmpty()) {
                Cell rival = rivals.first();
                House house =
                        board.rules().sharedHouses(CellSet.of(cell, rival)).get(0);
                return Optional.of(new Pair(cell, rival, house));
            }
        }
        return Optional.empty();
    }

    private CellSet seeing(CellSet colour) {
        return board.cells(digit).filter(cell -> board.rules().peers(cell).intersects(colour));
    }

    private void offer(Technique technique, List<Cluster> clusters, List<Pair> clashes, CellSet losing) {
        Pattern pattern = new Pattern.Colouring(
                digit,
                clusters.stream()
                        .flatMap(cluster -> Stream.of(cluster.colour, cluster.opposite))
                        .toList(),
                clusters.stream().flatMap(cluster -> cluster.pairs.stream()).toList(),
                clashes);
        steps.offer(
                Step.removing(technique.rating(), pattern, Candidate.in(losing, digit)),
                pattern.cells().size());
    }
}
