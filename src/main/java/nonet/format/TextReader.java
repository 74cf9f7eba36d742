package nonet.format;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nonet.engine.cell.Cell;
import nonet.format.FormatException.Cause;
import nonet.format.PuzzleQueue.Shape;
import nonet.format.RowGatherer.Block;
import nonet.format.TextInput.SourceLine;
import org.jspecify.annotations.Nullable;

/** Every form made of lines. It sorts each line into a puzzle, a row, progress, or words, so forms can be mixed. */
final class TextReader implements PuzzleReader {
    private static final Pattern JSON_OBJECT = Pattern.compile("[\\s,\\[]*(?=\\{\\s*\"[^\"]*\"\\s*:)");
    private static final Pattern JSON_MEMBER = Pattern.compile("\\s*\"[^\"]*\"\\s*:");
    private static final Pattern LONE_BRACE = Pattern.compile("[\\s,\\[]*\\{\\s*");
    private static final Pattern NUMBERED_ROW = Pattern.compile(
            "#(?: \\d{1,9}[,;\\t]|\\d{1,9}[^\\d.]|\\d{1,9}\\. |(?![\\d.]{9})[^\\s,;][^,;\\t]{0,40}[,;\\t]).*(?:[\\d.]{24}|\\dE\\+\\d).*");
    private static final Pattern MARGINS = Pattern.compile("^[\\s,;\"]+|(?<![\\s,;\"])[\\s,;\"]+$");
    private static final Pattern NO_TITLE = Pattern.compile("sep=.*|.*[\\[{(]|(?:[^|]*+\\|){3}.*");
    private static final Pattern ERROR_VALUE = Pattern.compile("#(N/A|Н/Д|[\\p{Lu}/0]+[!?])([,;\\t].*)?");

    private static final int MOST_WORDS_KEPT = 1000;
    private static final int LONGEST_ROW = 160;

    private final TextInput input;
    private final Markup markup = new Markup();
    private final RowGatherer rows = new RowGatherer(this::grid);
    private final Attachments attachments = new Attachments();
    private final LargeRows largeRows = new LargeRows(new LargeRows.Reader() {
        @Override
        public void puzzle(Imported puzzle) {
            rows.end();
            list.end();
            add(puzzle, Shape.GRID);
        }

        @Override
        public void fault(FormatException fault) {
            rows.end();
            queue.addBroken(fault);
        }

        @Override
        public void other(SourceLine line) {
            readOther(line);
        }
    });
    private final PuzzleQueue queue = new PuzzleQueue();

    private final ListRows list = new ListRows(queue::addFault);
    private @Nullable JsonDocument json;
    private @Nullable Html page;
    private boolean afterBrace;
    private String title = "";

    /** The words and comments since the last puzzle, which may name the rules of the next. */
    private String preamble = "";

    /** The rule that the words above the last puzzle named. It holds for those that follow with no words of their own. */
    private String namedRule = "";

    private String firstWords = "";
    private int firstWordsLine;
    private int firstLinkLine;

    private boolean ended;

    TextReader(TextInput input) {
        this.input = input;
    }

    @Override
    public Optional<Imported> next() throws IOException, FormatException {
        while (queue.isEmpty() && !ended) {
            // Someone who types puzzles one at a time must not wait for what may follow each.
            if (queue.holdsLine() && !input.ready()) {
                queue.release();
            } else {
                advance();
            }
        }
        return queue.isEmpty() ? Optional.empty() : Optional.of(queue.take());
    }

    @Override
    public boolean ready() throws IOException {
        return !queue.isEmpty() || queue.holdsLine() || input.ready();
    }

    private void advance() throws IOException {
        try {
            if (page != null && !page.hasEnded()) {
                page.advance().forEach(this::readMarkup);
            } else if (json == null) {
                String line = input.readLine();
                if (line == null) {
                    finish();
                } else {
                    take(line);
                }
            } else if (!json.advance()) {
                String rest = json.rest();
                json = null;
                take(rest);
            }
        } catch (FormatException fault) {
            List<SourceLine> source = json == null ? List.of() : json.asSource();
            json = null;
            input.skipRestOfLine();
            largeRows.release();
            rows.end();
            if (source.isEmpty()) {
                queue.addBroken(fault);
            }
            source.forEach(this::readMarkup);
        }
    }

    /** Sends a line of the input on its way: straight to a puzzle, to the JSON or HTML parser, or through the markup. */
    private void take(String line) throws IOException, FormatException {
        int number = input.number();
        if (OneLine.isPuzzle(line)
                && largeRows.isEmpty()
                && attachments.isIdle()
                && markup.isIdle()
                && !input.isCut()) {
            addLine(line, List.of(Imported.of(Characters.grid(line), number)));
            return;
        }
        Optional<String> start = jsonStart(line);
        afterBrace = line.indexOf('{') >= 0 && LONE_BRACE.matcher(line).matches();
        if (start.isPresent()) {
            markup.finish().forEach(this::read);
            largeRows.release();
            rows.end();
            json = new JsonDocument(start.get(), input, queue);
        } else if (Markup.startsPage(line)) {
            page = new Html(line, input);
        } else if (input.isCut()) {
            throw new FormatException(number, Cause.LONG_LINE, TextInput.LONGEST_LINE).vague();
        } else {
            for (String part : Characters.isAscii(line) ? List.of(line) : List.of(line.split("\\R", -1))) {
                readMarkup(new SourceLine(part, number));
            }
        }
    }

    private void readMarkup(SourceLine line) {
        markup.strip(line).forEach(this::read);
    }

    /** JSON with no object in it reads like any other source code, unless its line is too long for that. */
    private Optional<String> jsonStart(String line) {
        if (line.indexOf('"') >= 0) {
            Matcher object = JSON_OBJECT.matcher(line);
            if (object.lookingAt() && !(input.isCut() && object.group().contains("["))) {
                return Optional.of(line.substring(object.end()));
            } else if (afterBrace && JSON_MEMBER.matcher(line).lookingAt()) {
                return Optional.of("{" + line);
            }
        }
        return Optional.of(line)
                .filter(text -> input.isCut() && text.stripLeading().startsWith("["));
    }

    private void read(SourceLine line) {
        // A classic grid that has begun, or a section of progress, keeps its lines.
        if (largeRows.isEmpty() && (isNoRow(line.text()) || rows.isInGrid() || !attachments.isIdle())) {
            readOther(line);
        } else {
            largeRows.take(line);
        }
    }

    /** Spares the lines of a long list, its comments and its puzzles, the test for a large grid's row. */
    private static boolean isNoRow(String text) {
        return text.length() > LONGEST_ROW
                || isComment(text)
                || Characters.longestRun(text, each -> each == '.' || (each >= '0' && each <= '9'))
                        >= Cell.CLASSIC_COUNT;
    }

    private void readOther(SourceLine line) {
        try {
            read(line.text(), line.number());
        } catch (FormatException fault) {
            rows.end();
            if (line.text().chars().filter(Characters::isBlank).count() >= 9) {
                queue.addBroken(fault);
            } else {
                queue.addFault(fault);
            }
        }
    }

    private void read(String raw, int number) throws FormatException {
        String line = Characters.plain(raw);
        if (line.contains("+0")) {
            // Spreadsheets and NumPy can write 3 as 3.00E+00 or 3E+00.
            line = line.replaceAll("(\\d)(?:[.,]0{1,20})?[eE]\\+00?", "$1");
        }
        String text = line.strip();
        Optional<Attachments.Section> section = Attachments.heading(text);
        if (section.isPresent()) {
            rows.end();
            attachments.open(section.get());
        } else if (text.startsWith("#") && NUMBERED_ROW.matcher(text).matches()) {
            read(text.substring(1), number);
        } else if (isComment(text)) {
            comment(raw.strip(), number);
            queue.seeComment(text, number);
        } else if (!text.isEmpty() && attachments.takes(text)) {
            attach(text, number);
        } else if (!puzzles(line, raw, number)) {

            Optional<Row> row = row(line, number);
            if (Markup.isUnderline(text)) {
                rows.underline();
            } else if (list.isOpen() && list.isRow(line)) {
                words(raw, number);
            } else if (row.isPresent()) {
                rows.add(row.get());
                queue.see(text, number);
            } else if (!RowReader.isRuledLine(text)) {
                words(raw, number);
            } else if (text.isEmpty()) {
                rows.blankLine();
                list.end();
            }
        }
    }

    /** A remark may follow a row, but not a grid's first: words beside every row are more likely its cages or regions. */
    private Optional<Row> row(String line, int number) {
        Optional<Row> remarked = rows.isInGrid() ? RowReader.beforeRemark(line, number) : Optional.empty();
        remarked.ifPresent(row -> remember(line.substring(row.text().length()), number));
        return remarked.or(() -> RowReader.read(line, number));
    }

    private void attach(String text, int number) throws FormatException {
        rows.end();
        Optional<Imported> puzzle = queue.latest();
        if (puzzle.isEmpty()) {
            attachments.open(Attachments.Section.PUZZLE);
            throw new FormatException(number, Cause.PROGRESS, Characters.title(text)).vague();
        }
        queue.replaceLatest(attachments.attach(puzzle.get(), text, number));
    }

    private boolean puzzles(String line, String raw, int number) throws FormatException {
        List<Imported> found = new ArrayList<>(OneLine.read(line, number, list.isTable()));
        if (!found.isEmpty()) {
            if (!line.equals(raw) && raw.contains("#")) {
                // The title is taken from the line as it was written, with its own dashes and quotes.
                String comment = raw.substring(raw.indexOf('#') + 1);
                found.replaceAll(puzzle -> puzzle.title().isEmpty() ? puzzle : puzzle.titled(comment));
            }
            addLine(line, found);
        }
        return !found.isEmpty();
    }

    private void addLine(String line, List<Imported> puzzles) {
        rows.end();
        list.puzzle(line);
        for (Imported puzzle : puzzles) {
            // Below the heading [Puzzle], a line waits for its progress as a grid does.
            add(puzzle, attachments.isExpected() ? Shape.GRID : Shape.LINE);
        }
    }

    /** A spreadsheet's error value, such as #N/A, starts with # too, but is a bad cell and not a comment. */
    private static boolean isComment(String text) {
        return text.startsWith("//")
                || text.startsWith("%")
                || (text.startsWith("#") && !ERROR_VALUE.matcher(text).matches());
    }

    /** In an .sdk file, a "#D" line describes the puzzle and becomes its title. Other comments are skipped. */
    private void comment(String text, int number) {
        if (text.startsWith("#D ")) {
            rows.end();
            title = text.substring(3);
            remember(title, number);
        }
    }

    private void words(String raw, int number) {
        rows.end();
        queue.see(raw.strip(), number);
        if (queue.isInCages()) {
            list.end();
            return;
        }
        String words = Characters.title(MARGINS.matcher(raw).replaceAll(""));
        boolean likeFirst = Arrays.equals(letters(words), letters(firstWords));
        boolean colon = words.contains(":") && !list.isRow(raw);
        list.other(raw.strip(), number, colon || likeFirst || page != null || !markup.isIdle());
        if (firstWords.isEmpty()) {
            firstWords = words;
            firstWordsLine = number;
        }
        remember(raw, number);
        // The heading of a table of puzzles names its columns, and a declaration a variable, so neither is a title.
        boolean noTitle =
                RowReader.fields(words).size() > 2 || NO_TITLE.matcher(words).matches();
        title = noTitle || (list.isOpen() && !likeFirst) ? "" : words;
    }

    private static int[] letters(String words) {
        return words.codePoints().filter(Character::isLetter).toArray();
    }

    private void remember(String words, int number) {
        preamble = preamble.length() < MOST_WORDS_KEPT ? preamble + "\n" + words : words;
        if (firstLinkLine == 0 && Links.hasAddress(words)) {
            firstLinkLine = number;
        }
    }

    private void grid(Block block) {
        list.end();
        try {
            add(GridRows.read(block), GridRows.listsCandidates(block.rows()) ? Shape.CANDIDATES : Shape.GRID);
        } catch (FormatException cause) {
            FormatException fault = GridRows.resemblesGrid(block.rows()) ? cause : cause.vague();
            long blanks = block.rows().stream()
                    .flatMap(row -> row.cells().stream())
                    .filter(cell -> Characters.digits(cell).isEmpty())
                    .count();
            if (blanks >= 9 && !GridRows.listsCandidates(block.rows())) {
                queue.addBroken(fault);
            } else {
                queue.addFault(fault);
            }
        }
    }

    private void add(Imported puzzle, Shape shape) {
        attachments.startPuzzle();
        queue.add(
                puzzle.title().isEmpty() ? puzzle.titled(title) : puzzle,
                shape,
                preamble.isEmpty() ? namedRule : preamble);
        namedRule = preamble.isEmpty() ? namedRule : NamedRules.in(preamble).orElse("");
        title = "";
        preamble = "";
    }

    private void finish() {
        ended = true;
        markup.finish().forEach(this::read);
        largeRows.release();
        rows.end();
        // In a longer text, a link is more likely a part of that text than an attempt to bring a puzzle.
        FormatException lastResort = firstLinkLine > 0 && input.number() < 9
                ? new FormatException(firstLinkLine, Cause.SHORT_LINK)
                : firstWords.isEmpty()
                        ? new FormatException(0, Cause.NO_PUZZLE)
                        : new FormatException(firstWordsLine, Cause.NOT_A_PUZZLE, firstWords);
        queue.finish(preamble, largeRows.likelyFault(), lastResort);
    }
}
