package nonet.ui.board;

import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import javax.swing.SwingUtilities;
import nonet.engine.cell.Candidate;
import nonet.ui.model.Marker;

/** Clicks and drags on single candidates, for the marking tools. Cells are selected by {@link BoardInput} as ever. */
public final class CandidateInput extends MouseAdapter {
    /** A pointer that moves less than this between press and release has clicked, even if it crossed to a neighbour. */
    private static final int SHAKE = 6;

    private final BoardPanel board;
    private final Marker marker;
    private Point pressedAt = new Point();
    private Optional<Candidate> pressed = Optional.empty();

    private CandidateInput(BoardPanel board, Marker marker) {
        this.board = board;
        this.marker = marker;
    }

    /** Call this before {@link BoardInput#install}, so that the click which ends a pause marks nothing. */
    public static void install(BoardPanel board, Marker marker) {
        CandidateInput input = new CandidateInput(board, marker);
        board.addMouseListener(input);
        board.addMouseMotionListener(input);
    }

    @Override
    public void mousePressed(MouseEvent event) {
        pressedAt = event.getPoint();
        // Shift and Ctrl select cells, and the second click of a double click would take the mark off again.
        boolean marks = marker.picksCandidates()
                && !event.isShiftDown()
                && !event.isControlDown()
                && event.getClickCount() != 2;
        pressed = marks ? board.candidateAt(pressedAt) : Optional.empty();
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (SwingUtilities.isLeftMouseButton(event) && marker.drawsLinks() && isDrag(event)) {
            pressed.ifPresent(marker::startAt);
        }
        mouseMoved(event);
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (pressed.isEmpty() || !marker.picksCandidates()) {
            return;
        }
        if (SwingUtilities.isRightMouseButton(event)) {
            marker.strip(pressed.get());
        } else if (!isDrag(event)) {
            marker.pick(pressed.get());
        } else if (marker.drawsLinks()) {
            board.candidateAt(event.getPoint())
                    .filter(end -> !end.equals(pressed.get()))
                    .ifPresent(marker::pick);
        } else if (board.candidateAt(event.getPoint()).equals(pressed)) {
            marker.pick(pressed.get());
        }
        pressed = Optional.empty();
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        board.pointAt(marker.picksCandidates() ? board.candidateAt(event.getPoint()) : Optional.empty());
    }

    @Override
    public void mouseExited(MouseEvent event) {
        board.pointAt(Optional.empty());
    }

    private boolean isDrag(MouseEvent event) {
        return pressedAt.distance(event.getPoint()) >= SHAKE;
    }
}
