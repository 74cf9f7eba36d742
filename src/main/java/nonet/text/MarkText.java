package nonet.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.game.NoteLink;
import nonet.game.NoteMarks;
import nonet.game.Pairs;
import nonet.game.Position;

/** The player's marking in words, mostly for a screen reader. */
public final class MarkText {
    private final Messages text;

    public MarkText(Messages text) {
        this.text = text;
    }

    /** A candidate's name, such as "5 in r1c2". */
    public String name(Candidate candidate) {
        return text.get("mark.name", text.digit(candidate.digit()), candidate.cell());
    }

    /** A phrase for the cell's colours, and one for each mark on its candidates. */
    public List<String> of(Cell cell, Position position, Pairs pairs) {
        List<String> parts = new ArrayList<>();
        DigitSet colours = position.at(cell).colours();
        if (!colours.isEmpty()) {
            parts.add(text.get(
                    "cell.colour",
                    text.all(colours.toList().stream().map(this::colour).toList())));
        }
        if (pairs.cells().contains(cell)) {
            parts.add(text.get("cell.two"));
        }
        NoteMarks marks = position.shownMarks();
        for (int digit : position.rules().digits()) {
            Candidate candidate = new Candidate(cell, digit);
            String named = text.digit(digit);
            if (marks.colour(candidate) != 0) {
                parts.add(text.get("cell.candidate-colour", named, colour(marks.colour(candidate))));
            }
            for (NoteLink link : marks.linksAt(candidate)) {
                parts.add(text.get(link.strong() ? "cell.strong" : "cell.weak", named, name(link.beyond(candidate))));
            }
            for (NoteLink pair : pairs.conjugates()) {
                if (pair.touches(candidate)) {
                    parts.add(text.get(
                            "cell.conjugate", named, pair.beyond(candidate).cell()));
                }
            }
        }
        return parts;
    }

    /** Says which link was drawn or removed, if that is all that changed. */
    public Optional<String> linkChange(Position before, Position after) {
        List<NoteLink> drawn = after.marks().linksNotIn(before.marks());
        List<NoteLink> removed = before.marks().linksNotIn(after.marks());
        if (!before.cells().equals(after.cells())
                || !before.marks().colours().equals(after.marks().colours())) {
            return Optional.empty();
        } else if (drawn.size() == 1) {
            return Optional.of(say(drawn.get(0).strong() ? "mark.drawn.strong" : "mark.drawn.weak", drawn.get(0)));
        }
        return removed.size() == 1 ? Optional.of(say("mark.removed", removed.get(0))) : Optional.empty();
    }

    public String cellsWithTwo(Pairs pairs) {
        return pairs.cells().isEmpty() ? text.get("mark.two.none") : text.get("mark.two.list", text.all(pairs.cells()));
    }

    public String conjugates(Pairs pairs, int digit) {
        List<String> each = pairs.conjugates().stream()
                .map(pair -> text.all(List.of(pair.from().cell(), pair.to().cell())))
                .toList();
        return each.isEmpty()
                ? text.get("mark.pairs.none", text.digit(digit))
                : text.get("mark.pairs.list", text.digit(digit), String.join("; ", each));
    }

    private String say(String key, NoteLink link) {
        return text.get(key, name(link.from()), name(link.to()));
    }

    private String colour(int colour) {
        return text.get("colour." + colour);
    }
}
