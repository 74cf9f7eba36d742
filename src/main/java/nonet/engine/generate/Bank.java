package nonet.engine.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Technique;
import nonet.ids.Ids;

/**
 * A few puzzles for each technique that is too rare to find while a player waits. BankBuilder and UnratedBankBuilder,
 * among the tests, made them with this generator.
 */
final class Bank {
    /** The technique is the puzzle's hardest step, or one of its steps, or only applies at some point: best first. */
    enum Role {
        HARDEST,
        NEEDED,
        APPLIES
    }

    /** One line of bank.tsv. */
    record Entry(Technique technique, Role role, Grid givens) {
        @Override
        public String toString() {
            return technique.id() + "\t" + role + "\t" + givens;
        }
    }

    private static final List<Entry> ENTRIES = load();

    private Bank() {}

    static List<Entry> entries(Technique technique) {
        return ENTRIES.stream().filter(entry -> entry.technique == technique).toList();
    }

    /** A random entry for the technique, with its digits and lines shuffled in a way that keeps its symmetry. */
    static Optional<Entry> draw(Technique technique, Chance chance) {
        List<Entry> entries = entries(technique);
        if (entries.isEmpty()) {
            return Optional.empty();
        }
        Entry entry = entries.get(chance.below(entries.size()));
        int[] rows = lineOrder(chance);
        int[] columns = lineOrder(chance);
        int[] digits = chance.permutation(9);
        boolean transpose = chance.below(2) == 0;
        int[] shuffled = new int[Cell.CLASSIC_COUNT];
        for (Cell cell : entry.givens.filled()) {
            int row = rows[cell.row()];
            int column = columns[cell.column()];
            shuffled[transpose ? 9 * column + row : 9 * row + column] = digits[entry.givens.get(cell) - 1] + 1;
        }
        return Optional.of(new Entry(technique, entry.role, Grid.of(shuffled)));
    }

    private static int[] lineOrder(Chance chance) {
        int[] outer = chance.permutation(3);
        boolean swapOuter = chance.below(2) == 0;
        int[] order = new int[9];
        for (int line = 0; line < 3; line++) {
            order[line] = swapOuter ? 8 - outer[line] : outer[line];
        }
        order[3] = 3 + 2 * chance.below(2);
        order[4] = 4;
        for (int line = 0; line < 4; line++) {
            order[8 - line] = 8 - order[line];
        }
        return order;
    }

    private static List<Entry> load() {
        InputStream file = Objects.requireNonNull(Bank.class.getResourceAsStream("bank.tsv"));
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(file, UTF_8))) {
            return lines.lines()
                    .map(line -> line.split("\t", 3))
                    .map(fields -> new Entry(
                            Ids.find(Technique.class, fields[0]).orElseThrow(),
                            Role.valueOf(fields[1]),
                            Grid.parse(fields[2])))
                    .toList();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
