package nonet.format;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nonet.format.TextInput.SourceLine;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jspecify.annotations.Nullable;

/** Reads the rest of a text as a web page. Each part is handed on and forgotten once it is whole, so any length fits in memory. */
final class Html {
    private static final Pattern START =
            Pattern.compile("(?i)<(!doctype html|html|body|table|tr|td|th|pre|div|p|br|code)(?:/?>|\\s[^<]*(?:>|$))");

    /** The parser's time for each tag grows with the depth, and browsers give up at much the same. */
    private static final int DEEPEST = 500;

    /** What these hold is read together with them. */
    private static final Set<String> WHOLES = Set.of("tr", "a", "span");

    private final TextInput input;
    private final StreamParser parser = new StreamParser(Parser.htmlParser().setTrackPosition(true));
    private final Iterator<Element> completed;
    private final PageText page;
    private StringReader line;
    private @Nullable FormatException notText;
    private boolean ended;

    /** Gives the parser the input's lines, with a forum's tags as HTML. */
    private final class Feed extends Reader {
        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int count = line.read(buffer, offset, length);
            try {
                String next = count < 0 ? input.readLine() : null;
                if (next == null) {
                    return count;
                }
                line = source(next);
                return line.read(buffer, offset, length);
            } catch (FormatException fault) {
                notText = fault;
                return -1;
            }
        }

        @Override
        public void close() {}
    }

    /** {@code first} is the line that the input gave last, in which the page {@link #startsIn}. */
    Html(String first, TextInput input) throws IOException {
        this.input = input;
        this.page = new PageText(input.number());
        Matcher start = START.matcher(Markup.withoutForumTags(first));
        // A pasted part of a page may begin inside a table, and the parser drops rows that are in none.
        boolean inTable = start.find() && start.group(1).matches("(?i)t[rdh]");
        this.line = source((inTable ? "<table>" : "") + first);
        try {
            this.completed = parser.parse(new Feed(), "").iterator();
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    static boolean startsIn(String text) {
        return text.indexOf('<') >= 0 && START.matcher(text).find();
    }

    boolean hasEnded() {
        return ended;
    }

    /** Reads one element, and returns the lines that it completes. */
    List<SourceLine> advance() throws IOException, FormatException {
        try {
            if (completed.hasNext()) {
                take(completed.next());
            } else if (notText != null) {
                ended = true;
                throw notText;
            } else {
                ended = true;
                page.add(parser.document());
                page.endLine();
            }
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
        return page.take();
    }

    private void take(Element element) throws FormatException {
        int depth = 0;
        boolean isPart = false;
        for (Element outer = element.parent(); outer != null; outer = outer.parent()) {
            depth++;
            isPart |= WHOLES.contains(outer.normalName());
        }
        if (depth > DEEPEST) {
            ended = true;
            input.close();
            throw new FormatException(0, FormatException.Cause.HTML_DEPTH, DEEPEST);
        } else if (!isPart || element.nameIs("tr")) {
            handOnUpTo(element);
        }
    }

    /** Takes the element out of the document, and first all that stands before it. */
    private void handOnUpTo(Element element) {
        Deque<Element> path = new ArrayDeque<>();
        for (Element inner = element; inner != null; inner = inner.parent()) {
            path.push(inner);
        }
        Element parent = path.pop();
        for (Element step : path) {
            int before = step.siblingIndex();
            if (before > 0) {
                List<Node> children = parent.childNodes();
                children.subList(0, before).forEach(page::add);
                // Removing the children one by one would take quadratic time.
                parent.empty().appendChildren(children.subList(before, children.size()));
            }
            PageText.markAsSpilled(parent);
            parent = step;
        }
        page.add(element);
        element.remove();
    }

    private StringReader source(String text) {
        return new StringReader(Markup.withoutForumTags(text) + (input.isCut() ? "" : "\n"));
    }
}
