package nonet.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.House;
import nonet.engine.grid.Sum;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Pattern.Caged.Obstacle;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;

/** The arguments that use a Killer's sums, with their arithmetic written out. */
final class CageReasons {

    /** Of more candidates that fail alike, one stands for all. */
    private static final int MOST_NAMED = 2;

    private final Messages text;
    private final Phrases phrases;
    private final Step step;
    private final Candidates before;

    CageReasons(Messages text, Phrases phrases, Step step, Candidates before) {
        this.text = text;
        this.phrases = phrases;
        this.step = step;
        this.before = before;
    }

    String caged(Pattern.Caged caged) {
        if (caged.cells().size() == 1) {
            return lastCell(caged);
        }
        int sum = caged.cage().number();
        Cell first = caged.cage().cells().first();
        List<String> sentences = new ArrayList<>();
        sentences.add(
                caged.total() == sum
                        ? phrases.sentence("cage.sum", sum, first)
                        : phrases.sentence("cage.rest", sum, first, caged.total(), text.all(caged.cells())));
        if (!caged.obstacles().isEmpty()) {
            caged.obstacles().forEach(obstacle -> sentences.add(obstacle(obstacle)));
            sentences.add(phrases.sentence("cage.clash.left", text.any(sums(caged.combinations()))));
        } else if (caged.fitted()) {
            sentences.add(phrases.sentence("cage.fits", text.any(sums(caged.combinations()))));
        } else {
            String key = caged.combinations().size() == 1 ? "cage.ways.single" : "cage.ways.several";
            sentences.add(phrases.sentence(key, text.all(sums(caged.combinations()))));
        }
        ending(caged).ifPresent(sentences::add);
        return String.join(" ", sentences);
    }

    String together(Pattern.Together together) {
        List<String> ways =
                together.ways().stream().map(way -> text.all(sums(way))).toList();
        String reason = phrases.sentence(
                ways.size() == 1 ? "together.single" : "together.several",
                phrases.in(together.house()),
                phrases.cages(together.cages()),
                String.join("; ", ways));
        return together.digits().isEmpty()
                ? reason
                : reason + " " + phrases.say("together.digits", together.digits(), phrases.in(together.house()));
    }

    /** The sum as an equation, such as "r1c2 + r1c3 − r4c1 = 5". */
    static String equation(Pattern.Leftover sum) {
        return sum.inside().isEmpty()
                ? expression(sum.outside(), sum.inside()) + " = " + -sum.total()
                : expression(sum.inside(), sum.outside()) + " = "
                        + String.valueOf(sum.total()).replace('-', '−');
    }

    String leftover(Pattern.Leftover leftover) {
        CellSet houses = leftover.houses().stream().map(House::cells).reduce(CellSet.NONE, CellSet::union);
        CellSet covered = leftover.cages().stream().map(Sum::cells).reduce(CellSet.NONE, CellSet::union);
        int count = leftover.houses().size();
        int each = leftover.digits().sum();
        int whole = each * count;
        int cages = leftover.cages().stream().mapToInt(Sum::total).sum();
        int placedInside = placed(houses.minus(covered));
        int placedOutside = placed(covered.minus(houses));
        List<String> sentences = new ArrayList<>();
        sentences.add(phrases.sentence(
                "sums.houses",
                phrases.in(leftover.houses()),
                count == 1 ? whole : count + " × " + each + " = " + whole));
        sentences.add(phrases.sentence(
                leftover.cages().size() == 1 ? "sums.single" : "sums.several",
                phrases.cages(leftover.cages()),
                leftover.cages().size() == 1
                        ? cages
                        : arithmetic(
                                leftover.cages().stream().mapToInt(Sum::total).toArray())));
        if (placedInside > 0) {
            sentences.add(phrases.sentence("sums.placed-inside", placedInside));
        }
        if (placedOutside > 0) {
            sentences.add(phrases.sentence("sums.placed-outside", placedOutside));
        }
        String rest = arithmetic(whole, -cages, -placedInside, placedOutside);
        if (leftover.outside().isEmpty()) {
            sentences.add(phrases.sentence("sums.inside", phrases.framed(leftover.inside()), rest));
        } else if (leftover.inside().isEmpty()) {
            String excess = arithmetic(cages, placedInside, -placedOutside, -whole);
            sentences.add(phrases.sentence("sums.outside", phrases.framed(leftover.outside()), excess));
        } else {
            String cells = expression(leftover.inside(), leftover.outside());
            sentences.add(phrases.sentence(
                    "sums.both",
                    text.all(leftover.inside()),
                    text.all(leftover.outside()),
                    cells + " = " + rest,
                    rest));
        }
        if (!step.eliminations().isEmpty()) {
            sentences.add(tried(leftover, step.eliminations().get(0)));
        }
        return String.join(" ", sentences);
    }

    /** What the other cells would have to make if the candidate were true. */
    private String tried(Pattern.Leftover leftover, Candidate gone) {
        CellSet inside = leftover.inside().without(gone.cell());
        CellSet outside = leftover.outside().without(gone.cell());
        int rest = leftover.total() + (leftover.inside().contains(gone.cell()) ? -gone.digit() : gone.digit());
        return phrases.sentence(
                step.eliminations().size() == 1 ? "sums.only" : "sums.example",
                phrases.each(List.of(gone)).get(0),
                inside.isEmpty() ? expression(outside, inside) : expression(inside, outside),
                String.valueOf(inside.isEmpty() ? -rest : rest).replace('-', '−'));
    }

    private String lastCell(Pattern.Caged caged) {
        Cell cell = caged.cells().first();
        int sum = caged.cage().number();
        if (caged.cage().cells().size() == 1) {
            return phrases.sentence("cage.one-cell", cell, sum);
        }
        IntStream placed = caged.cage().cells().without(cell).toList().stream()
                .mapToInt(other -> -before.grid().get(other));
        int[] terms = IntStream.concat(IntStream.of(sum), placed).toArray();
        return phrases.sentence("cage.last-cell", sum, cell, arithmetic(terms));
    }

    /** What follows from the combinations, unless it is just that the cage loses every other digit. */
    private Optional<String> ending(Pattern.Caged caged) {
        int digit = caged.digits().first();
        if (step.technique() == Technique.CAGE_SINGLE) {
            return Optional.of(phrases.sentence(
                    "cage.single", digit, step.placements().get(0).cell()));
        }
        if (step.technique() == Technique.CAGE_DIGIT) {
            CellSet places = caged.cells().filter(cell -> before.get(cell).contains(digit));
            return Optional.of(
                    caged.digits().size() > 1
                            ? phrases.say("cage.digits", caged.digits())
                            : phrases.sentence("cage.digit", digit, text.any(places)));
        }
        List<Candidate> misplaced = step.eliminations().stream()
                .filter(gone -> caged.digits().contains(gone.digit()))
                .toList();
        if (misplaced.size() > MOST_NAMED) {
            return Optional.of(phrases.sentence(
                    "cage.misplaced.example", phrases.each(misplaced).get(0)));
        }
        return misplaced.isEmpty()
                ? Optional.empty()
                : Optional.of(phrases.sentence("cage.misplaced", text.any(phrases.each(misplaced))));
    }

    private String obstacle(Obstacle obstacle) {
        String combination = Phrases.plus(obstacle.combination());
        House house = obstacle.house();
        if (house == null) {
            return phrases.sentence(
                    "cage.clash.cell",
                    combination,
                    obstacle.cells().first(),
                    text.all(obstacle.needs().get(0)));
        }
        if (house.kind() == House.Kind.PARTIAL) {
            return phrases.sentence(
                    "cage.clash.cage",
                    combination,
                    house.number(),
                    text.all(obstacle.cells()),
                    text.any(sums(obstacle.needs())));
        }
        return phrases.sentence(
                "cage.clash.house",
                combination,
                phrases.in(house),
                obstacle.needs().get(0));
    }

    private int placed(CellSet cells) {
        return cells.toList().stream().mapToInt(before.grid()::get).sum();
    }

    private static List<String> sums(List<DigitSet> combinations) {
        return combinations.stream().map(Phrases::plus).toList();
    }

    /** Cells added and taken away, such as "r1c2 + r1c3 − r4c1". */
    private static String expression(CellSet added, CellSet taken) {
        return added.toList().stream().map(Cell::toString).collect(joining(" + "))
                + taken.toList().stream().map(cell -> " − " + cell).collect(joining());
    }

    /** A sum worked out, such as "45 − 42 = 3". The first term is positive, and a term of 0 is left out. */
    private static String arithmetic(int... terms) {
        StringBuilder line = new StringBuilder().append(terms[0]);
        for (int index = 1; index < terms.length; index++) {
            if (terms[index] != 0) {
                line.append(terms[index] < 0 ? " − " : " + ").append(Math.abs(terms[index]));
            }
        }
        int result = Arrays.stream(terms).sum();
        return line + (result < 0 ? " = −" : " = ") + Math.abs(result);
    }
}
