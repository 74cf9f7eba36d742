package nonet.format;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Cell;
import nonet.engine.grid.DigitSet;
import nonet.engine.grid.Grid;
import nonet.game.Position;

/** The forms that can be written. Each reads back as the same puzzle; entries and notes go along where they can. */
public enum TextForm {
    LINE("txt"),
    GRID("txt"),
    SDK("sdk"),
    SS("ss"),
    SDM("sdm"),
    OPENSUDOKU("opensudoku"),
    CANDIDATES("txt"),
    LINK("txt");

    private final String extension;

    TextForm(String extension) {
        this.extension = extension;
    }

    public String extension() {
        return extension;
    }

    /** A whole file for one puzzle. */
    public String document(Position position) {
        return opening() + write(position) + closing();
    }

    /** What comes before the first puzzle of a file. OpenSudoku puts the puzzles in a folder, and needs its name. */
    public String opening() {
        return this == OPENSUDOKU
                ? "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Nonet Sudoku</name>\n"
                : "";
    }

    /** What comes between two puzzles. */
    public String separator() {
        return this == GRID || this == SDK || this == SS || this == CANDIDATES ? "\n" : "";
    }

    public String closing() {
        return this == OPENSUDOKU ? "</opensudoku>\n" : "";
    }

    /** One puzzle, as lines that each end in a line feed. */
    public String write(Position position) {
        Grid givens = position.givens();
        return switch (this) {
            case LINE -> givens + "\n";
            case GRID -> boxed(cell -> sign(givens.get(cell)));
            case SDK -> sadMan(position);
            case SS -> simpleSudoku(position);
            case SDM -> zeros(givens) + "\n";
            case OPENSUDOKU -> "  <game data=\"" + zeros(givens) + "\"/>\n";
            case CANDIDATES -> candidates(position);
            case LINK -> "https://sudokuexchange.com/play/?s=" + zeros(givens) + "\n";
        };
    }

    /** The .sdk file of the program SadMan Sudoku: nine rows, and a section for each kind of progress if there is any. */
    private static String sadMan(Position position) {
        String givens = rows(cell -> sign(position.givens().get(cell)), "");
        if (position.equals(Position.start(position.givens()))) {
            return givens;
        }
        return "[Puzzle]\n" + givens
                + "[State]\n" + rows(cell -> sign(position.digit(cell)), "")
                + "[PencilMarks]\n" + rows(cell -> position.notes(cell).toString(), ",")
                + "[Colours]\n" + rows(cell -> sign(position.at(cell).colour()), "");
    }

    private static String simpleSudoku(Position position) {
        StringBuilder text = new StringBuilder();
        StringBuilder entries = new StringBuilder();
        StringBuilder removals = new StringBuilder();
        for (Cell cell : Cell.ALL) {
            text.append(sign(position.givens().get(cell)));
            text.append(cell.column() == 8 ? "\n" : cell.column() % 3 == 2 ? "|" : "");
            text.append(cell.index() == 26 || cell.index() == 53 ? "-----------\n" : "");
            if (position.at(cell).entry() != 0) {
                entries.append(String.format(Locale.ROOT, "I%02d%d\n", cell.index(), position.digit(cell)));
            }
            for (int digit : position.digit(cell) == 0 ? position.at(cell).struck() : DigitSet.NONE) {
                removals.append(String.format(Locale.ROOT, "E%02d%03d\n", cell.index(), digit));
            }
        }
        entries.append(removals);
        return text + (entries.length() == 0 ? "" : "\n" + entries);
    }

    /** A blank with one candidate gets a question mark, or it would read back as a given. */
    private static String candidates(Position position) {
        Candidates all = Candidates.of(position.grid());
        return boxed(cell -> {
            DigitSet noted = position.notes(cell).intersect(all.get(cell));
            DigitSet digits = noted.isEmpty() ? all.get(cell) : noted;
            return position.digit(cell) != 0 ? sign(position.digit(cell)) : digits + (digits.size() < 2 ? "?" : "");
        });
    }

    private static String boxed(Function<Cell, String> content) {
        List<String> cells = Cell.ALL.stream().map(content).toList();
        int width = cells.stream().mapToInt(String::length).max().orElse(1) + 1;
        String rule = ("+" + "-".repeat(3 * width + 1)).repeat(3) + "+\n";
        StringBuilder text = new StringBuilder();
        for (Cell cell : Cell.ALL) {
            String shown = cells.get(cell.index());
            text.append(cell.index() % 27 == 0 ? rule : "").append(cell.column() % 3 == 0 ? "| " : "");
            text.append(shown).append(" ".repeat(width - shown.length())).append(cell.column() == 8 ? "|\n" : "");
        }
        return text + rule;
    }

    private static String rows(Function<Cell, String> content, String between) {
        return Cell.ALL.stream()
                .map(cell -> content.apply(cell) + (cell.column() == 8 ? "\n" : between))
                .collect(Collectors.joining());
    }

    private static String sign(int digit) {
        return digit == 0 ? "." : Integer.toString(digit);
    }

    private static String zeros(Grid grid) {
        return grid.toString().replace('.', '0');
    }
}
