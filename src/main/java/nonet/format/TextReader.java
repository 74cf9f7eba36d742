package nonet.format;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nonet.format.FormatException.Cause;
import nonet.format.PuzzleQueue.Shape;
import nonet.format.RowGatherer.Block;
import org.jspecify.annotations.Nullable;

/** Every form made of lines. It sorts each line into a puzzle, a row, progress, or words, so forms can be mixed. */
final class TextReader implements PuzzleReader {
    private static final Pattern JSON_OBJECT = Pattern.compile("[\\s,\\[]*(?=\\{\\s*\"[^\"]*\"\\s*:)");
    private static final Pattern JSON_MEMBER = Pattern.compile("\\s*\"[^\"]*\"\\s*:");
    private static final Pattern LONE_BRACE = Pattern.compile("[\\s,\\[]*\\{\\s*");
    private static final int MOST_WORDS_KEPT = 1000;

    private final TextInput input;
    private final Markup markup = new Markup();
    private final RowGatherer rows = new RowGatherer(this::grid);
    private final Attachments attachments = new Attachments();
    private final OtherSizes otherSizes = new OtherSizes();
    private final PuzzleQueue queue = new PuzzleQueue();

    private @Nullable JsonDocument json;
    private boolean afterBrace;
    private String title = "";

    /** The words and comments since the last puzzle, which may name the rules of the next. */
    private String preamble = "";

    private String firstWords = "";
    private int firstWordsLine;
    private int firstLinkLine;

    /** Whether the line before was a one-line puzzle, so that stray words here are more likely a fault than a title. */
    private boolean inList;

    private boolean afterLink;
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
            if (json == null) {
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
            List<Line> source = json == null ? List.of() : json.asSource();
            json = null;
            input.skipRestOfLine();
            rows.end();
            if (source.isEmpty()) {
                queue.addBroken(fault);
            }
            source.forEach(line -> markup.strip(line, true).forEach(this::read));
        }
    }

    /** Sends a line of the input on its way: straight to a puzzle, to the JSON parser, or through the markup. */
    private void take(String line) throws FormatException {
        int number = input.number();
        if (OneLine.isPuzzle(line) && attachments.isIdle() && markup.isIdle() && !input.isCut()) {
            addLine(List.of(Imported.of(Characters.grid(line), number)));
            afterLink = false;
            return;
        }
        Optional<String> start = jsonStart(line);
        afterBrace = line.indexOf('{') >= 0 && LONE_BRACE.matcher(line).matches();
        if (start.isPresent()) {
            markup.finish().forEach(this::read);
            rows.end();
            json = new JsonDocument(start.get(), input, queue);
        } else if (input.isCut() && !markup.takesPieces(line)) {
            throw new FormatException(number, Cause.LONG_LINE, TextInput.LONGEST_LINE).vague();
        } else {
            for (String part : Characters.isAscii(line) ? List.of(line) : List.of(line.split("\\R", -1))) {
                markup.strip(new Line(part, number), !input.isCut()).forEach(this::read);
            }
        }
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

    private void read(Line line) {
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
        } else if (isComment(text)) {
            comment(raw.strip(), number);
        } else if (!text.isEmpty() && attachments.takes(text)) {
            attach(text, number);
        } else if (!puzzles(line, number)) {
            if (!queue.any()) {
                otherSizes.see(line, number);
            }
            Optional<Row> row = RowReader.read(line, number);
            if (Markup.isUnderline(text)) {
                rows.underline();
            } else if (row.isPresent()) {
                rows.add(row.get());
                queue.see(text, number);
            } else if (!RowReader.isRuledLine(text)) {
                words(raw, number);
            } else if (text.isEmpty()) {
                rows.blankLine();
                inList = false;
            }
        }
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

    private boolean puzzles(String line, int number) throws FormatException {
        List<Imported> found = OneLine.read(line, number);
        if (!found.isEmpty()) {
            addLine(found);
            afterLink = Links.hasAddress(line);
        }
        return !found.isEmpty();
    }

    private void addLine(List<Imported> puzzles) {
        rows.end();
        for (Imported puzzle : puzzles) {
            // Below the heading [Puzzle], a line waits for its progress as a grid does.
            add(puzzle, attachments.isExpected() ? Shape.GRID : Shape.LINE);
        }
        inList = true;
    }

    /** A spreadsheet's error value, such as #N/A, starts with # too, but is a bad cell and not a comment. */
    private static boolean isComment(String text) {
        return text.startsWith("//")
                || text.startsWith("%")
                || (text.startsWith("#") && !text.matches("#(N/A|Н/Д|[\\p{Lu}/0]+[!?])([,;\\t].*)?"));
    }

    /** In an .sdk file, a "#D" line describes the puzzle and becomes its title. Other comments are skipped. */
    private void comment(String text, int number) {
        if (text.startsWith("#D ")) {
            rows.end();
            title = text.substring(3);
            remember(title, number);
        }
    }

    private void words(String raw, int number) throws FormatException {
        rows.end();
        queue.see(raw.strip(), number);
        if (queue.isInCages()) {
            return;
        }
        String words = Characters.title(raw.replaceAll("^[\\s,;\"]+|[\\s,;\"]+$", ""));
        boolean likeFirst = words.replaceAll("\\P{L}", "").equals(firstWords.replaceAll("\\P{L}", ""));
        if (inList && afterLink && Links.isAddress(raw.strip())) {
            throw new FormatException(number, Cause.SHORT_LINK);
        } else if (inList && !words.contains(":") && !likeFirst && markup.isIdle()) {
            throw new FormatException(number, Cause.NOT_A_PUZZLE, words);
        }
        if (firstWords.isEmpty()) {
            firstWords = words;
            firstWordsLine = number;
        }
        remember(raw, number);
        // The heading of a table of puzzles names its columns, and a declaration a variable, so neither is a title.
        boolean noTitle = RowReader.fields(words).size() > 2 || words.matches("sep=.*|.*[\\[{(]|(.*\\|){3}.*");
        title = noTitle || (inList && !likeFirst) ? "" : words;
    }

    private void remember(String words, int number) {
        preamble = preamble.length() < MOST_WORDS_KEPT ? preamble + "\n" + words : words;
        if (firstLinkLine == 0 && Links.hasAddress(words)) {
            firstLinkLine = number;
        }
    }

    private void grid(Block block) {
        inList = false;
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
        queue.add(puzzle.title().isEmpty() ? puzzle.titled(title) : puzzle, shape, preamble);
        title = "";
        preamble = "";
    }

    private void finish() {
        ended = true;
        markup.finish().forEach(this::read);
        rows.end();
        // In a longer text, a link is more likely a part of that text than an attempt to bring a puzzle.
        FormatException lastResort = firstLinkLine > 0 && input.number() < 9
                ? new FormatException(firstLinkLine, Cause.SHORT_LINK)
                : firstWords.isEmpty()
                        ? new FormatException(0, Cause.NO_PUZZLE)
                        : new FormatException(firstWordsLine, Cause.NOT_A_PUZZLE, firstWords);
        queue.finish(preamble, otherSizes.fault(), lastResort);
    }
}
