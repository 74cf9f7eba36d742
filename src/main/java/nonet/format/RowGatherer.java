package nonet.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Decides which rows belong to one grid. A paragraph is a run of rows between blank lines. Paragraphs are joined until
 * they make nine rows. A paragraph that would bring the count past nine starts a new grid instead, so a grid with a
 * missing row is reported and does not take a row from the next one.
 */
final class RowGatherer {
    /** A paragraph is cut here, so that memory stays bounded however many rows follow each other. */
    private static final int LONGEST_PARAGRAPH = 900;

    private final Consumer<List<Row>> grids;
    private final List<Row> pending = new ArrayList<>();
    private final List<Row> paragraph = new ArrayList<>();

    RowGatherer(Consumer<List<Row>> grids) {
        this.grids = grids;
    }

    void add(Row row) {
        if (row.mayBeSpacing()) {
            endParagraph();
            if (pending.size() < LONGEST_PARAGRAPH) {
                pending.add(row);
            }
        } else if (paragraph.add(row) && paragraph.size() == LONGEST_PARAGRAPH) {
            endParagraph();
        }
    }

    void endParagraph() {
        if (paragraph.isEmpty()) {
            return;
        }
        dropTitle();
        int held = GridRows.solid(pending).size();
        if (held > 0 && held + paragraph.size() > 9 && !(hasHeading() && held + paragraph.size() == 10)) {
            flush();
        }
        boolean whole = paragraph.size() % 9 == 0;
        for (Row row : paragraph) {
            pending.add(row);
            if (whole && GridRows.solid(pending).size() == 9) {
                flush();
            }
        }
        paragraph.clear();
        if (GridRows.solid(pending).size() >= (hasHeading() ? 10 : 9)) {
            flush();
        }
    }

    /** Ends the grid, however many rows it has. */
    void end() {
        if (!paragraph.isEmpty() || !pending.isEmpty()) {
            endParagraph();
            flush();
        }
    }

    /** If there is one row too many, and the first or last looks like a date or a page number, it is dropped. */
    private void dropTitle() {
        int size = paragraph.size();
        int held = GridRows.solid(pending).size();
        if (held == 0 && size % 3 == 1 && paragraph.get(0).mayBeWords()) {
            paragraph.remove(0);
        } else if (size > 1 && (held + size) % 9 == 1 && paragraph.get(size - 1).mayBeWords()) {
            paragraph.remove(size - 1);
        }
    }

    /** Whether the first row may be a heading of column numbers, in which case the grid may have ten rows. */
    private boolean hasHeading() {
        List<Row> solid = GridRows.solid(pending);
        return !solid.isEmpty() && solid.get(0).countsUp();
    }

    private void flush() {
        if (!GridRows.solid(pending).isEmpty()) {
            grids.accept(List.copyOf(pending));
        }
        pending.clear();
    }
}
