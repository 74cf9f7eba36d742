package nonet.format;

import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Grid;
import nonet.format.FormatException.Cause;
import nonet.game.Mode;
import org.jspecify.annotations.Nullable;

/** OpenSudoku's XML: each {@code game} element is a puzzle. No entity is expanded and nothing is fetched. */
final class OpenSudokuReader implements PuzzleReader {
    private static final int DEEPEST = 32;

    /** The parser holds a whole tag or comment in memory, so it may not read further than this for one. */
    private static final int LONGEST_TAG = 1 << 20;

    private static final Pattern SAVED = Pattern.compile("(?s)version:\\s*([1-5])\\s+(.*)");

    private final Reader input;
    private @Nullable XMLStreamReader xml;
    private int sinceEvent;
    private int depth;
    private String title = "";
    private boolean any;
    private boolean ended;

    OpenSudokuReader(Reader text) {
        this.input = new FilterReader(text) {
            @Override
            public int read(char[] buffer, int offset, int length) throws IOException {
                if (sinceEvent > LONGEST_TAG) {
                    throw new IOException("a tag is too long");
                }
                int count = super.read(buffer, offset, length);
                sinceEvent += count;
                return count;
            }
        };
    }

    @Override
    public Optional<Imported> next() throws FormatException {
        if (ended) {
            return Optional.empty();
        }
        try {
            ended = true;
            XMLStreamReader game = nextGame();
            if (game == null) {
                if (!any) {
                    throw new FormatException(0, Cause.NO_PUZZLE);
                }
                return Optional.empty();
            }
            ended = false;
            any = true;
            String data = Objects.requireNonNullElse(game.getAttributeValue(null, "data"), "");
            return Optional.of(game(Characters.plain(data).strip(), line()).titled(title));
        } catch (XMLStreamException | MissingResourceException broken) {
            // The JDK's parser lacks the text for some faults in a DOCTYPE, and throws the second of these.
            throw new FormatException(line(), sinceEvent > LONGEST_TAG ? Cause.LONG_STRING : Cause.XML, LONGEST_TAG);
        }
    }

    @Override
    public boolean ready() {
        return true;
    }

    private @Nullable XMLStreamReader nextGame() throws XMLStreamException, FormatException {
        if (xml == null) {
            XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
            factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
            factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
            xml = factory.createXMLStreamReader(input);
        }
        while (xml.hasNext()) {
            sinceEvent = 0;
            int event = xml.next();
            if (event == XMLStreamConstants.DTD && xml.getText().contains("<!ENTITY")) {
                throw new FormatException(line(), Cause.XML_DOCTYPE);
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                if (++depth > DEEPEST) {
                    throw new FormatException(line(), Cause.XML_DEPTH, DEEPEST);
                } else if (xml.getLocalName().equals("game")) {
                    return xml;
                } else if (xml.getLocalName().equals("folder")) {
                    title = Objects.requireNonNullElse(xml.getAttributeValue(null, "name"), "");
                } else if (xml.getLocalName().equals("name")) {
                    title = xml.getElementText();
                    depth--;
                }
            }
        }
        return null;
    }

    private int line() {
        return xml == null ? 1 : Math.max(1, xml.getLocation().getLineNumber());
    }

    private static Imported game(String data, int line) throws FormatException {
        return data.startsWith("version:") ? savedGame(data, line) : Imported.of(OneLine.cells(data, line), line);
    }

    /**
     * An exported game has several fields a cell, between bars: its digit, its notes, and last a 1 if it is editable. The
     * notes are a list in version 1, and later a mask. Version 4 adds a second mask, and version 5 a colour after that.
     */
    private static Imported savedGame(String data, int line) throws FormatException {
        Matcher saved = SAVED.matcher(data);
        if (!saved.matches()) {
            throw new FormatException(line, Cause.SAVED_GAME);
        }
        int version = Integer.parseInt(saved.group(1));
        Matcher fields = Pattern.compile("\\G(\\d)\\|"
                        + (version == 1 ? "([\\d,]*|-)\\|" : "(\\d{1,3})\\|")
                        + (version == 2 ? "\\|?" : "")
                        + (version >= 4 ? "(\\d{1,3})\\|" : "()")
                        + (version == 5 ? "(\\d)\\|" : "()")
                        + "([01])(?:\\||$)")
                .matcher(saved.group(2).replaceAll("\\s", ""));
        List<MatchResult> cells = fields.results().toList();
        if (cells.size() != Cell.CLASSIC_COUNT || !fields.replaceAll("").isEmpty()) {
            throw new FormatException(line, Cause.SAVED_GAME);
        }
        Grid all = Characters.grid(cells.stream().map(cell -> cell.group(1)).collect(Collectors.joining()));
        CellSet givens =
                CellSet.CLASSIC.filter(cell -> cells.get(cell.index()).group(5).equals("0"));
        Imported game = Imported.of(all.keeping(givens), all, line);
        for (Cell cell : Cell.CLASSIC) {
            MatchResult state = cells.get(cell.index());
            game = game.withNotes(cell, version == 1 ? Characters.digits(state.group(2)) : mask(state.group(2)))
                    .withMarks(Mode.CORNER, cell, mask(state.group(3)))
                    .withMarks(Mode.COLOUR, cell, Characters.digits(state.group(4)));
        }
        return game;
    }

    private static DigitSet mask(String number) {
        return number.isEmpty() ? DigitSet.NONE : new DigitSet(Integer.parseInt(number) & DigitSet.CLASSIC.mask());
    }
}
