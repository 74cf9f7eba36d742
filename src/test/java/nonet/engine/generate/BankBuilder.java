package nonet.engine.generate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Rating;
import nonet.engine.logic.SolvePath;
import nonet.engine.logic.Technique;
import nonet.engine.solve.Solver;

/** Writes bank.tsv to standard output, from so many generated puzzles. docs/architecture.md has the command. */
public final class BankBuilder {
    private static final int PER_TECHNIQUE = 10;

    /** A technique that is the hardest in one puzzle of this many can be found while the player waits. */
    private static final int COMMON = 120;

    private static final List<Technique> RATED = Stream.of(Technique.values())
            .filter(technique -> technique.isDeduction() && technique.rates())
            .toList();

    private final Map<Technique, List<Bank.Entry>> bank = new EnumMap<>(Technique.class);
    private final Map<Technique, Integer> hardest = new EnumMap<>(Technique.class);

    private BankBuilder() {}

    public static void main(String[] arguments) {
        int count = Integer.parseInt(arguments[0]);
        BankBuilder builder = new BankBuilder();
        Chance chance = new Chance(1);
        Digger digger = new Digger(new Solver(), Symmetry.HALF_TURN.orbits(9), chance);
        for (int index = 0; index < count; index++) {
            Grid givens = digger.dig(GridFiller.fill(chance, Watcher.NONE).grid(), 0, Watcher.NONE);
            // Forcing chains are slow and common enough to be collected from the first puzzles alone.
            boolean early = index < 20_000;
            Logic.rateUpTo(givens, early ? 99 : 75).ifPresent(rating -> builder.consider(givens, rating, early));
        }
        builder.bank.forEach((technique, entries) -> {
            boolean common = builder.hardest.getOrDefault(technique, 0) > count / COMMON;
            if (!common
                    && technique.rating().tenths()
                            > Technique.HIDDEN_SINGLE_LINE.rating().tenths()) {
                boolean someNeed = entries.get(0).role() != Bank.Role.APPLIES;
                entries.stream()
                        .filter(entry -> !someNeed || entry.role() != Bank.Role.APPLIES)
                        .forEach(System.out::println);
            }
        });
    }

    private void consider(Grid givens, Rating rating, boolean tryAll) {
        hardest.merge(rating.technique(), 1, Integer::sum);
        if (rating.tenths() < Technique.DIRECT_POINTING.rating().tenths()) {
            return;
        }
        SolvePath path = Logic.solve(givens);
        for (Technique technique : RATED) {
            List<Bank.Entry> entries = bank.getOrDefault(technique, List.of());
            if (technique == rating.technique()) {
                add(new Bank.Entry(technique, Bank.Role.HARDEST, givens));
            } else if (path.steps().stream().anyMatch(step -> step.technique() == technique)) {
                add(new Bank.Entry(technique, Bank.Role.NEEDED, givens));
            } else if (tryAll
                    && entries.size() < PER_TECHNIQUE
                    && Example.whereApplies(path, technique).isPresent()) {
                add(new Bank.Entry(technique, Bank.Role.APPLIES, givens));
            }
        }
    }

    private void add(Bank.Entry entry) {
        List<Bank.Entry> entries = bank.computeIfAbsent(entry.technique(), technique -> new ArrayList<>());
        entries.add(entry);
        entries.sort(Comparator.comparing(Bank.Entry::role));
        if (entries.size() > PER_TECHNIQUE) {
            entries.remove(PER_TECHNIQUE);
        }
    }
}
