package nonet.format;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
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
    LINK("txt"),
    FPUZZLES("json"),
    FPUZZLES_LINK("txt"),
    SUDOKUPAD("txt"),
    /** Our own: the line, the sections of an .sdk file, and {@link MarkLines}. It alone keeps every {@link Layer}. */
    GAME("txt");

    private final String extension;

    TextForm(String extension) {
        this.extension = extension;
    }

    public String extension() {
        return extension;
    }

    /** Whether the form can say what the board is. One that cannot must not be asked to write it. */
    public boolean holds(Rules rules) {
        return switch (this) {
            case LINE, GAME, FPUZZLES, FPUZZLES_LINK, SUDOKUPAD -> true;
            case GRID -> rules.isPlain() && Preset.of(rules) != Preset.OTHER;
            case SDK, SS, SDM, OPENSUDOKU, CANDIDATES, LINK -> rules.isClassic();
        };
    }

    public boolean isLink() {
        return this == LINK || this == FPUZZLES_LINK || this == SUDOKUPAD;
    }

    /** Whether the form has room for a {@link Blurb}. */
    public boolean takesBlurb() {
        return this == FPUZZLES || this == FPUZZLES_LINK || this == SUDOKUPAD;
    }

    /** A whole file for one puzzle. */
    public String document(Position position) {
        return document(position, Blurb.NONE);
    }

    /** A whole file for one puzzle, with the blurb if the form has room for it. */
    public String document(Position position, Blurb blurb) {
        return opening() + write(position, blurb) + closing();
    }

    /** What of the position would not come back from a file in this form. */
    public List<Layer> leavesOut(Position position) {
        Position copy = PuzzleReader.readAll(document(position)).puzzles().stream()
                .findFirst()
                .map(Imported::position)
                .orElse(Position.start(position.givens()));
        return Stream.of(Layer.values())
                .filter(layer -> layer.isLost(position, copy))
                .toList();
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

    /**
     * One puzzle, as lines that each end in a line feed.
     *
     * @throws IllegalArgumentException unless the form {@link #holds} the puzzle's rules
     */
    public String write(Position position, Blurb blurb) {
        Grid givens = position.givens();
        if (!holds(givens.rules())) {
            throw new IllegalArgumentException(this + " cannot hold a board of the kind " + Preset.of(givens.rules()));
        }
        return switch (this) {
            case LINE -> givens + "\n";
            case GRID ->
                boxed(givens.rules(), cell -> givens.get(cell) == 0 ? "." : Integer.toString(givens.get(cell)));
            case FPUZZLES -> FPuzzlesWriter.json(position, blurb) + "\n";
            case FPUZZLES_LINK -> "https://www.f-puzzles.com/?load=" + FPuzzlesWriter.code(position, blurb) + "\n";
            case SUDOKUPAD ->
                "https://sudokupad.app/fpuzzles"
                        + URLEncoder.encode(FPuzzlesWriter.code(position, blurb), StandardCharsets.US_ASCII) + "\n";
            case SDK -> withProgress(rows(givens.rules(), cell -> sign(givens.get(cell)), ""), position);
            case GAME -> withProgress(givens + "\n", position) + MarkLines.write(position);
            case SS -> simpleSudoku(position);
            case SDM -> zeros(givens) + "\n";
            case OPENSUDOKU -> "  <game data=\"" + zeros(givens) + "\"/>\n";
            case CANDIDATES -> candidates(position);
            case LINK -> "https://sudokuexchange.com/play/?s=" + zeros(givens) + "\n";
        };
    }

    /** As in the .sdk file of the program SadMan Sudoku: the givens, and a section for each kind of progress if there is any. */
    private static String withProgress(String givens, Position position) {
        Rules rules = position.givens().rules();
        if (position.equals(Position.start(position.givens()))) {
            return givens;
        }
        return "[Puzzle]\n" + givens
                + "[State]\n" + rows(rules, cell -> sign(position.digit(cell)), "")
                + "[PencilMarks]\n" + rows(rules, cell -> position.notes(cell).toString(), ",")
                + "[Colours]\n" + rows(rules, cell -> sign(position.at(cell).colour()), "");
    }

    private static String simpleSudoku(Position position) {
        StringBuilder text = new StringBuilder();
        StringBuilder entries = new StringBuilder();
        StringBuilder removals = new StringBuilder();
        for (Cell cell : Cell.CLASSIC) {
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
        return boxed(Rules.CLASSIC, cell -> {
            DigitSet noted = position.notes(cell).intersect(all.get(cell));
            DigitSet digits = noted.isEmpty() ? all.get(cell) : noted;
            return position.digit(cell) != 0 ? sign(position.digit(cell)) : digits + (digits.size() < 2 ? "?" : "");
        });
    }

    private static String boxed(Rules rules, Function<Cell, String> content) {
        int size = rules.size();
        int boxHeight = rules.design().layout().boxHeight();
        int boxWidth = size / boxHeight;
        List<String> cells = rules.cells().toList().stream().map(content).toList();
        int width = cells.stream().mapToInt(String::length).max().orElse(1) + 1;
        String rule = ("+" + "-".repeat(boxWidth * width + 1)).repeat(boxHeight) + "+\n";
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < cells.size(); index++) {
            String shown = cells.get(index);
            text.append(index % (size * boxHeight) == 0 ? rule : "").append(index % boxWidth == 0 ? "| " : "");
            text.append(shown).append(" ".repeat(width - shown.length())).append(index % size == size - 1 ? "|\n" : "");
        }
        return text + rule;
    }

    private static String rows(Rules rules, Function<Cell, String> content, String between) {
        return rules.cells().toList().stream()
                .map(cell -> content.apply(cell) + (cell.column() == rules.size() - 1 ? "\n" : between))
                .collect(Collectors.joining());
    }

    private static String sign(int digit) {
        return digit == 0 ? "." : Character.toString(DigitSet.symbol(digit));
    }

    private static String zeros(Grid grid) {
        return grid.toString().replace('.', '0');
    }
}
