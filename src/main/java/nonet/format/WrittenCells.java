package nonet.format;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;

/**
 * Tells givens from the player's entries and notes, in cells as they are written. {@code u4} and {@code +4} are
 * entries. {@code <4>} is a given, and so is bold type, which {@link Markup} writes that way; {@code *4*} beside it is an
 * entry.
 */
final class WrittenCells {
    static final Pattern MARKED = Pattern.compile("<[1-9]>|\\*[1-9]\\*|[uU+][1-9]");
    private static final Pattern ONE_CELL = Pattern.compile(MARKED.pattern() + "|\\S");

    /** Fewer digits in angle brackets than this are ones that the writer points at, and not the givens. */
    private static final int FEWEST_MARKED_GIVENS = 8;

    private final Rules rules;
    private final List<String> cells;

    /** The cells are those of the board, row by row. */
    WrittenCells(Rules rules, List<String> cells) {
        this.rules = rules;
        this.cells = cells;
    }

    /** Splits a run of cells, keeping each mark with its digit. */
    static List<String> split(String text) {
        return ONE_CELL.matcher(text).results().map(MatchResult::group).toList();
    }

    /** Reads cells that each hold a digit or a blank. */
    Imported asDigits(int line) {
        Grid all = digits(rules.cells());
        Grid givens = all.without(entries());
        CellSet angled = angled();
        CellSet starred = starred();
        // Answers are stressed in a solved grid, but a puzzle that is nearly all bold has its givens so.
        boolean mostlyAngled =
                4 * angled.size() >= 3 * givens.filled().size() && angled.size() <= Cell.CLASSIC_COUNT / 2;
        if (angled.size() >= FEWEST_MARKED_GIVENS && (mostlyAngled || !starred.isEmpty())) {
            givens = givens.keeping(angled);
        } else if (!angled.isEmpty() && !angled.equals(givens.filled()) && Grids.isProper(givens.keeping(angled))) {
            // Some writers stress the givens and some the answers. If either could be the puzzle, the givens are fewer.
            Grid rest = givens.without(angled);
            givens = rest.filled().size() < angled.size() && Grids.isProper(rest) ? rest : givens.keeping(angled);
        } else if (!starred.isEmpty() && Grids.isProper(givens.without(starred))) {
            givens = givens.without(starred);
        }
        return Imported.of(givens, all, line);
    }

    /**
     * Reads a grid of candidates. Unless the givens are marked, a cell with one digit is a given. It is a blank with one
     * candidate instead if a question mark follows the digit, or if a peer still lists that candidate.
     */
    Imported asCandidates(int line) {
        CellSet lone = where(text -> Characters.digits(text).size() == 1 && !text.contains("?"));
        boolean marked = angled().size() >= FEWEST_MARKED_GIVENS;
        CellSet entries = marked ? entries().union(starred()) : entries();
        CellSet givens = marked
                ? angled()
                : lone.minus(entries)
                        .filter(cell -> rules.peers(cell)
                                .minus(lone)
                                .filter(peer ->
                                        listed(peer).contains(listed(cell).first()))
                                .isEmpty());
        Imported puzzle = Imported.of(digits(givens), digits(entries), line);
        for (Cell cell : rules.cells().minus(givens).minus(entries)) {
            puzzle = puzzle.withNotes(cell, listed(cell));
        }
        return puzzle;
    }

    private CellSet entries() {
        return where(text -> text.length() == 2 && MARKED.matcher(text).matches());
    }

    private CellSet angled() {
        return where(text -> text.startsWith("<") && MARKED.matcher(text).matches());
    }

    private CellSet starred() {
        return where(text -> text.startsWith("*") && MARKED.matcher(text).matches());
    }

    private Grid digits(CellSet some) {
        int[] digits = new int[Cell.CLASSIC_COUNT];
        for (Cell cell : some) {
            DigitSet listed = listed(cell);
            digits[cell.index()] = listed.isEmpty() ? 0 : listed.first();
        }
        return Grid.of(rules, digits);
    }

    private CellSet where(Predicate<String> test) {
        return rules.cells().filter(cell -> test.test(text(cell)));
    }

    private DigitSet listed(Cell cell) {
        return Characters.digits(text(cell));
    }

    private String text(Cell cell) {
        return cells.get(cell.row() * rules.size() + cell.column());
    }
}
