package nonet.engine.generate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Logic;
import nonet.engine.logic.SolvePath;
import nonet.engine.logic.Technique;
import nonet.engine.solve.Solver;

/**
 * Writes the rows of bank.tsv for the techniques that do not rate, from so many generated puzzles. It prefers puzzles
 * with a position where nothing that rates is easier.
 */
public final class UnratedBankBuilder {
    private static final int PER_TECHNIQUE = 10;

    /** Harder puzzles are slow to solve while a player waits, and easier ones hardly have such positions. */
    private static final int MOST_TENTHS = 84;

    private static final int FEWEST_TENTHS = 45;

    private UnratedBankBuilder() {}

    public static void main(String[] arguments) {
        Map<Technique, List<Example>> bank = new EnumMap<>(Technique.class);
        Stream.of(Technique.values())
                .filter(technique -> !technique.rates())
                .forEach(technique -> bank.put(technique, new ArrayList<>()));
        Chance chance = new Chance(1);
        Digger digger = new Digger(new Solver(), Symmetry.HALF_TURN.orbits(9), chance);
        for (int left = Integer.parseInt(arguments[0]); left > 0; left--) {
            Grid givens = digger.dig(GridFiller.fill(chance, Watcher.NONE).grid(), 0, Watcher.NONE);
            if (Logic.rateUpTo(givens, MOST_TENTHS)
                    .filter(rating -> rating.tenths() >= FEWEST_TENTHS)
                    .isPresent()) {
                SolvePath path = Logic.solve(givens);
                bank.forEach((technique, examples) -> consider(path, technique, examples));
            }
        }
        bank.forEach((technique, examples) -> examples.stream()
                .sorted(Comparator.comparing(example -> !example.easiest()))
                .limit(PER_TECHNIQUE)
                .forEach(
                        example -> System.out.println(new Bank.Entry(technique, Bank.Role.APPLIES, example.givens()))));
    }

    private static void consider(SolvePath path, Technique technique, List<Example> examples) {
        boolean couldBeEasiest = path.rating().tenths() >= technique.rating().tenths();
        if (couldBeEasiest && examples.stream().filter(Example::easiest).count() < PER_TECHNIQUE) {
            Example.whereApplies(path, technique).ifPresent(examples::add);
        }
    }
}
