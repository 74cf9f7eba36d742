package nonet.ui.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.game.MarkMove;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.NoteLink;
import nonet.game.NoteMarks;
import nonet.game.Position;
import org.jspecify.annotations.Nullable;

/** The tools of the colour mode: which is in hand, and what a digit or a chosen candidate does with it. */
public final class Marker {
    public enum Tool {
        CELL,
        CANDIDATE,
        STRONG,
        WEAK,
        /** Links that are strong and weak by turns, each starting where the last one ended. */
        CHAIN
    }

    private final Session session;
    private Tool tool = Tool.CELL;
    private int colour = 1;
    private int otherColour = 2;
    private @Nullable Candidate start;
    private boolean strong;

    Marker(Session session) {
        this.session = session;
    }

    public Tool tool() {
        return tool;
    }

    /** Takes up the tool, and with it the colour mode. */
    public void take(Tool next) {
        // A link that is half drawn may still change its kind.
        start = next == Tool.CELL || next == Tool.CANDIDATE ? null : start;
        tool = next;
        strong = next == Tool.CHAIN ? start == null || !followsStrong(start) : next == Tool.STRONG;
        session.pen().setMode(Mode.COLOUR);
    }

    /** Whether clicks and digit keys choose candidates. */
    public boolean picksCandidates() {
        return session.pen().mode() == Mode.COLOUR && tool != Tool.CELL && session.isPlayable();
    }

    public boolean drawsLinks() {
        return picksCandidates() && tool != Tool.CANDIDATE;
    }

    /** The colour that candidates get. */
    public int colour() {
        return colour;
    }

    public void takeColour(int next) {
        otherColour = next == colour ? otherColour : colour;
        colour = next;
        take(Tool.CANDIDATE);
    }

    /** Goes back to the colour before this one, for colouring that alternates. */
    public void swapColours() {
        takeColour(otherColour);
    }

    /** The first end of the link that is being drawn. */
    public Optional<Candidate> start() {
        return Optional.ofNullable(start);
    }

    /** The kind of that link. */
    public boolean isStrong() {
        return strong;
    }

    /** Chooses the digit in the selected cells or, for a link, in the cursor's. False if they have no such candidate. */
    public boolean pickDigit(int digit) {
        Position position = session.position();
        CellSet cells = (drawsLinks()
                        ? CellSet.of(session.selection().cursor())
                        : session.selection().cells())
                .filter(cell -> position.shows(new Candidate(cell, digit)));
        if (!cells.isEmpty()) {
            pick(cells, digit);
        }
        return !cells.isEmpty();
    }

    /** Colours the candidate, or makes it an end of a link. The same colour or link again takes it off. */
    public void pick(Candidate candidate) {
        pick(CellSet.of(candidate.cell()), candidate.digit());
    }

    /** Starts a link here, as a drag does, whatever was begun before. */
    public void startAt(Candidate from) {
        if (!from.equals(start)) {
            begin(from);
            session.viewChanged();
        }
    }

    /** Takes the colour and the links off one candidate or, if a link is half drawn, only gives that up. */
    public void strip(Candidate candidate) {
        if (start != null) {
            cancel();
            return;
        }
        List<Move> moves = unlink(session.position().shownMarks().linksAt(candidate));
        moves.add(new MarkMove.ColourCandidates(CellSet.of(candidate.cell()), candidate.digit(), 0));
        session.play(new Move.Batch(moves));
    }

    public void clearLinks() {
        session.play(new Move.Batch(unlink(session.position().marks().links())));
    }

    public void clearAll() {
        session.play(new MarkMove.Unmark(session.position().rules().cells()));
    }

    /** Gives up the link that is being drawn. */
    public void cancel() {
        dropStart();
        session.viewChanged();
    }

    /** Gives it up without telling the listeners. The session calls this during changes that it reports itself. */
    void dropStart() {
        start = null;
    }

    /** A new game starts with the first tool, and with colours that every keypad has. */
    void reset() {
        tool = Tool.CELL;
        colour = 1;
        otherColour = 2;
        dropStart();
    }

    private void pick(CellSet cells, int digit) {
        if (drawsLinks()) {
            link(new Candidate(cells.first(), digit));
            return;
        }
        NoteMarks marks = session.position().marks();
        boolean has = Candidate.in(cells, digit).stream().allMatch(candidate -> marks.colour(candidate) == colour);
        session.play(new MarkMove.ColourCandidates(cells, digit, has ? 0 : colour));
    }

    private void link(Candidate end) {
        if (start == null) {
            begin(end);
        } else if (start.equals(end)) {
            dropStart();
        } else {
            NoteLink link = new NoteLink(start, end, strong);
            boolean again = tool != Tool.CHAIN && session.position().marks().has(link);
            session.play(again ? new MarkMove.Unlink(link) : new MarkMove.Link(link));
            if (tool == Tool.CHAIN) {
                start = end;
                strong = !strong;
            }
        }
        session.viewChanged();
    }

    private void begin(Candidate from) {
        start = from;
        strong = tool == Tool.CHAIN ? !followsStrong(from) : tool == Tool.STRONG;
    }

    /** Whether the latest link at the candidate is strong, so that a chain taken up there goes on with a weak one. */
    private boolean followsStrong(Candidate candidate) {
        List<NoteLink> links = session.position().shownMarks().linksAt(candidate);
        return !links.isEmpty() && links.get(links.size() - 1).strong();
    }

    private static List<Move> unlink(List<NoteLink> links) {
        List<Move> moves = new ArrayList<>();
        links.forEach(link -> moves.add(new MarkMove.Unlink(link)));
        return moves;
    }
}
