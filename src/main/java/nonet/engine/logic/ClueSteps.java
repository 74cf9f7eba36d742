package nonet.engine.logic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Condition;
import nonet.engine.rule.Automaton;

/** Fits digits to the {@link Condition}s of clues, one at a time. The search is the same for every rule, and only its name differs. */
final class ClueSteps {
    /** The first one suits every board with conditions. */
    static final List<Technique> TECHNIQUES = List.of(
            Technique.CLUE_FIT,
            Technique.THERMOMETER,
            Technique.ARROW_SUM,
            Technique.KROPKI_DOT,
            Technique.XV_PAIR,
            Technique.WHISPER_LINE,
            Technique.RENBAN_RUN,
            Technique.SANDWICH_CRUSTS);

    /** A reading goes by the clue and the digits on it, and a fit by the candidates too. A path counts as short, since one cell leads to the next. */
    enum Form {
        SHORT_READING(13, 4),
        LONG_READING(18, 4),
        SHORT_FIT(24, 3),
        LONG_FIT(26, 3);

        final int tenths;
        private final int mostBlanksIfShort;

        Form(int tenths, int mostBlanksIfShort) {
            this.tenths = tenths;
            this.mostBlanksIfShort = mostBlanksIfShort;
        }

        private boolean takes(Condition condition, int blanks) {
            boolean isShort = techniqueOf(condition) != Technique.SANDWICH_CRUSTS
                    && (blanks <= mostBlanksIfShort || condition.automaton() instanceof Automaton.Path);
            return blanks > (isReading() ? 0 : 1) && isShort == (this == SHORT_READING || this == SHORT_FIT);
        }

        private boolean isReading() {
            return this == SHORT_READING || this == LONG_READING;
        }
    }

    /** A reading fills a cell only if it leaves so few digits to check against the cell's houses. */
    private static final int MOST_TO_CHECK = 3;

    private ClueSteps() {}

    /** What players call fitting digits to such a clue. */
    static Technique techniqueOf(Condition condition) {
        return switch (condition.clue().type()) {
            case THERMOMETER -> Technique.THERMOMETER;
            case ARROW -> Technique.ARROW_SUM;
            case WHITE_DOT, BLACK_DOT -> Technique.KROPKI_DOT;
            case X_SUM, V_SUM -> Technique.XV_PAIR;
            case WHISPER -> Technique.WHISPER_LINE;
            case RENBAN -> Technique.RENBAN_RUN;
            case SANDWICH -> Technique.SANDWICH_CRUSTS;
            default -> Technique.CLUE_FIT;
        };
    }

    static void find(WorkingBoard board, Form form, Findings out) {
        for (Condition condition : board.rules().conditions()) {
            CellSet blanks = board.blanksOf(condition);
            if (!form.takes(condition, blanks.size())) {
                continue;
            }
            if (form.isReading() || condition.cells().size() > 2) {
                offer(board, condition, form.isReading() ? CellSet.NONE : blanks, form.tenths, out);
            } else {
                // Of two cells, a person looks at one and concludes for the other.
                blanks.forEach(source -> offer(board, condition, CellSet.of(source), form.tenths, out));
            }
        }
    }

    /** The step as it is on another board with the same digits; empty if it does not hold there. */
    static Optional<Step> again(WorkingBoard board, Step step, Pattern.Fitted found) {
        Findings out = Findings.all();
        offer(board, found.condition(), found.consulted(), step.rating().tenths(), out);
        return out.steps().stream()
                .filter(each -> each.placements().equals(step.placements()))
                .findFirst();
    }

    /** Offers a step for each cell that is down to one digit, and one that removes all that does not fit. */
    private static void offer(WorkingBoard board, Condition condition, CellSet consulted, int tenths, Findings out) {
        int[] usable = condition.usable(board.options(condition, consulted));
        List<Candidate> unfit = new ArrayList<>(0);
        List<Candidate> forced = new ArrayList<>(0);
        for (int place = 0; place < usable.length; place++) {
            Cell cell = condition.cells().get(place);
            int candidates = board.mask(cell.index());
            boolean loses = (candidates & ~usable[place]) != 0;
            if (loses) {
                unfit.addAll(board.candidates(CellSet.of(cell), ~usable[place]));
            }
            // Whether a reading fills a cell must not depend on which steps came first, or the rating would.
            if ((loses || consulted.isEmpty())
                    && Integer.bitCount(candidates & usable[place]) == 1
                    && Integer.bitCount(usable[place]) <= MOST_TO_CHECK) {
                forced.add(new Candidate(cell, WorkingBoard.lowestDigit(candidates & usable[place])));
            }
        }
        if (unfit.isEmpty() && forced.isEmpty()) {
            return;
        }
        List<DigitSet> digits = Arrays.stream(usable).mapToObj(DigitSet::new).toList();
        CellSet blanks = board.blanksOf(condition);
        for (Candidate placement : forced) {
            out.add(Step.placing(
                    rate(condition, List.of(placement), tenths, board.size()),
                    new Pattern.Fitted(condition, blanks, consulted, digits, CellSet.of(placement.cell())),
                    placement));
        }
        Rating rating = rate(condition, unfit, tenths, board.size());
        if (rating.technique() == Technique.SANDWICH_CRUSTS) {
            unfit.removeIf(gone -> !isCrust(gone, board.size()));
        }
        out.add(
                Step.removing(rating, new Pattern.Fitted(condition, blanks, consulted, digits, CellSet.NONE), unfit),
                1);
    }

    /** A step on a sandwich is about its crusts as long as they have places to lose, and only then about its filling. */
    private static Rating rate(Condition condition, List<Candidate> result, int tenths, int size) {
        Technique technique = techniqueOf(condition);
        boolean filling =
                technique == Technique.SANDWICH_CRUSTS && result.stream().noneMatch(each -> isCrust(each, size));
        return new Rating(tenths, filling ? Technique.CLUE_FIT : technique);
    }

    private static boolean isCrust(Candidate candidate, int size) {
        return candidate.digit() == 1 || candidate.digit() == size;
    }
}
