package nonet.learn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import org.jspecify.annotations.Nullable;

/** Steps as the player goes through them: filtered, in a group for each technique, and with one row chosen. */
public final class StepList {
    /** The groups that the player has opened or, where they start open, closed. */
    private final Set<Technique> flipped = EnumSet.noneOf(Technique.class);

    private List<Step> steps = List.of();
    private List<ListRow> rows = List.of();
    private int index;
    private int digit;
    private @Nullable Cell cell;

    public List<ListRow> rows() {
        return rows;
    }

    /** The place of the chosen row, if there are any rows. */
    public int index() {
        return index;
    }

    /** The steps that pass the filters. */
    public List<Step> matching() {
        return steps.stream().filter(this::passes).toList();
    }

    /** The digit that a step must place or remove to be listed, or 0 for any. */
    public int digit() {
        return digit;
    }

    /** The cell in which it must do so. */
    public Optional<Cell> cell() {
        return Optional.ofNullable(cell);
    }

    public boolean isFiltered() {
        return digit != 0 || cell != null;
    }

    /** Filters by the digit or, if that is the filter already or is 0, by none. */
    public void toggleDigit(int chosen) {
        digit = chosen == digit ? 0 : chosen;
        arrange();
    }

    /**
     * Shows only the steps that change this cell, or all steps again. One cell has few steps, so its groups start open.
     */
    public void toggleCell(Cell chosen) {
        cell = chosen.equals(cell) ? null : chosen;
        flipped.clear();
        arrange();
    }

    public void clearFilters() {
        cell().ifPresent(this::toggleCell);
        toggleDigit(0);
    }

    /** Opens or closes the group of the chosen row. */
    public void setOpen(boolean open) {
        if (!rows.isEmpty()) {
            Technique technique = rows.get(index).step().technique();
            if (open != isOpen(technique) && !flipped.remove(technique)) {
                flipped.add(technique);
            }
            arrange();
        }
    }

    void choose(int row) {
        index = row;
    }

    void show(List<Step> found) {
        steps = found;
        arrange();
    }

    private void arrange() {
        Optional<ListRow> chosen = rows.stream().skip(index).findFirst();
        Map<Technique, List<Step>> groups = matching().stream()
                .collect(Collectors.groupingBy(Step::technique, LinkedHashMap::new, Collectors.toList()));
        List<ListRow> arranged = new ArrayList<>();
        groups.values().stream()
                .sorted(Comparator.comparingInt(
                        members -> members.get(0).rating().tenths()))
                .forEach(members -> {
                    Technique technique = members.get(0).technique();
                    arranged.add(new ListRow.Group(members.get(0), members.size(), isOpen(technique)));
                    if (isOpen(technique)) {
                        members.forEach(step -> arranged.add(new ListRow.Member(step)));
                    }
                });
        rows = List.copyOf(arranged);
        index = chosen.map(this::placeOf).orElse(0);
    }

    /** Where the row is now or, if it has gone, the head of its group; failing that, the top. */
    private int placeOf(ListRow row) {
        return rows.contains(row)
                ? rows.indexOf(row)
                : IntStream.range(0, rows.size())
                        .filter(place ->
                                rows.get(place).step().technique() == row.step().technique())
                        .findFirst()
                        .orElse(0);
    }

    private boolean isOpen(Technique technique) {
        return flipped.contains(technique) == (cell == null);
    }

    private boolean passes(Step step) {
        return Stream.concat(step.placements().stream(), step.eliminations().stream())
                .anyMatch(changed -> (digit == 0 || changed.digit() == digit)
                        && (cell == null || changed.cell().equals(cell)));
    }
}
