package nonet.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import nonet.format.TextInput.SourceLine;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.jspecify.annotations.Nullable;

/** The text of a web page's nodes. A table's row becomes a line with bars between its cells, and a given becomes {@code <4>}. */
final class PageText implements NodeFilter {
    private static final Set<String> BREAKS =
            Set.of("br", "p", "div", "pre", "li", "h1", "h2", "h3", "h4", "caption", "title");
    private static final Set<String> TABLE_PARTS = Set.of("table", "thead", "tbody", "tfoot");
    private static final Pattern LONG_LINK = Pattern.compile("[\\w.+/%]{60}");
    private static final Pattern UNSEEN = Pattern.compile("(?i)display: *none|visibility: *hidden");
    private static final Set<String> HIDING_CLASSES = Set.of("hidden", "d-none", "invisible", "sr-only");
    private static final Set<String> SMALL_PRINT = Set.of("small", "sup", "sub");
    private static final Pattern NOTE = Pattern.compile("(?i)(?<!\\S)(?:pencil|candidate|note)");
    private static final Pattern SPACES = Pattern.compile("[\\u00a0\\u2002\\u2003\\u2007]");
    private static final Pattern NO = Pattern.compile("(?i)false|0|no");

    /** The name of an attribute or a class that marks a given, such as {@code cell-fixed} but not {@code not-fixed}. */
    private static final Pattern GIVEN = Pattern.compile(
            "(?i)(?<!\\S)(?!\\S*\\b(?:not?|non)-)(?:[\\w-]*[-_])?(?:readonly|disabled|given|fixed|clue|prefilled)(?:[-_][\\w-]*)?(?!\\S)");

    private static final String SPILLED = "nonet-spilled";

    /** A table's cell with a longer line than this among others holds a part of the page, and not a cell of a grid. */
    private static final int LONGEST_CELL = 8;

    private final int firstLine;
    private final List<SourceLine> lines = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();
    private @Nullable Node table;
    private int number;

    /** {@code firstLine} is the input's number for the page's first line. */
    PageText(int firstLine) {
        this.firstLine = firstLine;
        this.number = firstLine;
    }

    private static boolean breaksLine(Element element) {
        return BREAKS.contains(element.normalName());
    }

    private static boolean isCell(Node node) {
        return node.nameIs("td") || node.nameIs("th");
    }

    /** Notes that some of the node's content is gone. A cell that is empty for that reason must not be read as a blank. */
    static void markAsSpilled(Node node) {
        if (isCell(node)) {
            node.attr(SPILLED, "");
        }
    }

    void add(Node node) {
        node.filter(this);
    }

    /** The lines that are complete, since the last call. */
    List<SourceLine> take() {
        List<SourceLine> taken = List.copyOf(lines);
        lines.clear();
        return taken;
    }

    void endLine() {
        if (!text.isEmpty()) {
            String words = SPACES.matcher(text).replaceAll(" ");
            text.setLength(0);
            // The readers take no line over their limit, so a longer one goes in pieces.
            for (int from = 0, to; from < words.length() && !words.isBlank(); from = to) {
                to = Math.min(words.length(), from + TextInput.LONGEST_LINE);
                int space = to < words.length() ? words.substring(from, to).lastIndexOf(' ') : 0;
                to = space > 0 ? from + space : to;
                lines.add(new SourceLine(words.substring(from, to), number));
            }
        }
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode words
                && !TABLE_PARTS.contains(
                        Objects.requireNonNullElse(node.parentNode(), node).normalName())) {
            addText(words);
        } else if (node instanceof Element element) {
            return open(element);
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node.nameIs("table")) {
            addBlankLine();
        } else if (node instanceof Element element && breaksLine(element)) {
            endLine();
        }
        return FilterResult.CONTINUE;
    }

    private FilterResult open(Element element) {
        if (element.nameIs("tr")) {
            addRow(element);
            return FilterResult.SKIP_ENTIRELY;
        } else if (element.nameIs("a")
                && LONG_LINK.matcher(element.attr("href")).find()) {
            // A link's words often repeat its address, or shorten it.
            text.append(' ').append(element.attr("href")).append(' ');
            return FilterResult.SKIP_ENTIRELY;
        } else if ((element.nameIs("input") || element.nameIs("span")) && isHidden(element)) {
            return FilterResult.SKIP_ENTIRELY;
        } else if (element.nameIs("input")) {
            text.append(element.attr("value"));
        } else if (breaksLine(element)) {
            endLine();
        }
        return FilterResult.CONTINUE;
    }

    private void addText(TextNode node) {
        String[] parts = node.getWholeText().split("\n", -1);
        moveTo(node);
        text.append(parts[0]);
        for (int index = 1; index < parts.length; index++) {
            endLine();
            number++;
            text.append(parts[index]);
            if (parts[index].isBlank() && index < parts.length - 1) {
                addBlankLine();
            }
        }
    }

    private void addRow(Element row) {
        Node owner = row.parents().stream()
                .filter(parent -> parent.nameIs("table"))
                .findFirst()
                .orElse(null);
        if (!Objects.equals(owner, table)) {
            table = owner;
            addBlankLine();
        }
        endLine();
        moveTo(row);
        List<Element> cells = row.children().stream()
                .filter(PageText::isCell)
                .limit(TextInput.LONGEST_LINE / 100)
                .toList();
        List<String> contents = cells.stream().map(this::content).toList();
        if (cells.size() <= 2) {
            contents.stream()
                    .filter(content -> !content.equals("…"))
                    .forEach(content -> lines.add(new SourceLine(content, number)));
            return;
        }
        lines.add(new SourceLine("| " + String.join(" | ", contents) + " |", number));
        if (cells.stream().allMatch(cell -> cell.nameIs("th"))) {
            lines.add(new SourceLine("|---".repeat(cells.size()) + "|", number));
        }
    }

    private String content(Element cell) {
        cell.stream().skip(1).filter(PageText::isPencilMark).toList().forEach(Node::remove);
        PageText inner = new PageText(firstLine);
        inner.add(cell);
        inner.endLine();
        if (cell.hasAttr(SPILLED)
                || (inner.lines.size() > 1
                        && inner.lines.stream()
                                .anyMatch(line -> line.text().strip().length() > LONGEST_CELL))) {
            lines.addAll(inner.lines);
            return "…";
        }
        String content = inner.lines.stream().map(line -> line.text().strip()).collect(Collectors.joining());
        boolean digit = content.length() == 1 && Characters.isDigit(content.charAt(0));
        return digit && cell.stream().anyMatch(PageText::marksGiven) ? "<" + content + ">" : content;
    }

    private void addBlankLine() {
        endLine();
        lines.add(new SourceLine("", number));
    }

    private void moveTo(Node node) {
        number = Math.max(number, firstLine + node.sourceRange().start().lineNumber() - 1);
    }

    private static boolean isHidden(Element element) {
        return element.attr("type").equalsIgnoreCase("hidden")
                || element.hasAttr("hidden")
                || element.classNames().stream().anyMatch(HIDING_CLASSES::contains)
                || UNSEEN.matcher(element.attr("style")).find();
    }

    private static boolean isPencilMark(Element element) {
        return (SMALL_PRINT.contains(element.normalName())
                        || NOTE.matcher(element.className()).find())
                && element.text().matches("[\\d ]+");
    }

    private static boolean marksGiven(Element element) {
        return element.nameIs("b")
                || element.nameIs("strong")
                || element.attributes().asList().stream().anyMatch(PageText::marksGiven);
    }

    private static boolean marksGiven(Attribute attribute) {
        if (GIVEN.matcher(attribute.getKey()).matches()) {
            return !NO.matcher(attribute.getValue()).matches();
        }
        return (attribute.getKey().equals("class") || attribute.getKey().startsWith("data-"))
                && GIVEN.matcher(attribute.getValue()).find();
    }
}
