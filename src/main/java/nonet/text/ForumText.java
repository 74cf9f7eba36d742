package nonet.text;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.cell.Cell;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Step;
import nonet.game.Hint;

/** Steps to paste into a forum. Only the names of the techniques change with the language. */
public final class ForumText {
    private final StepText words;

    public ForumText(Messages text) {
        this.words = new StepText(text);
    }

    /** A step as forums write it, such as "X-Wing: (5)r15\c28 => -5 r3c28". */
    public String line(Hint.Deduction deduction) {
        Step step = deduction.step();
        return words.name(step) + ": " + Notation.of(step.pattern(), deduction.before()) + " => "
                + Shorthand.of(deduction.before()).result(step);
    }

    /** The candidates, and below them the step. */
    public String withGrid(Hint.Deduction deduction) {
        return grid(deduction.before()) + "\n" + line(deduction) + "\n";
    }

    /** The candidates before the first step, and the steps with their numbers. Dots end a list that is not complete. */
    public String numbered(List<Hint.Deduction> steps, boolean complete) {
        StringBuilder lines = new StringBuilder(grid(steps.get(0).before()) + "\n");
        for (int index = 0; index < steps.size(); index++) {
            lines.append(index + 1).append(". ").append(line(steps.get(index))).append('\n');
        }
        return lines + (complete ? "" : "...\n");
    }

    /** Each column is as wide as it must be. A grid cannot show other boards' rules, so their line comes first. */
    private static String grid(Candidates candidates) {
        Rules rules = candidates.grid().rules();
        int size = rules.size();
        int boxHeight = rules.design().layout().boxHeight();
        int boxWidth = rules.design().layout().boxWidth();
        int[] widths = new int[size];
        for (Cell cell : rules.cells()) {
            widths[cell.column()] =
                    Math.max(widths[cell.column()], content(candidates, cell).length());
        }
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < size; row++) {
            StringBuilder line = new StringBuilder("|");
            for (int column = 0; column < size; column++) {
                String content = content(candidates, Cell.at(row, column));
                line.append(' ').append(content).append(" ".repeat(widths[column] - content.length() + 1));
                line.append((column + 1) % boxWidth == 0 ? "|" : "");
            }
            rows.add(line + "\n");
        }
        String rule = rows.get(0).replaceAll("[^|\n]", "-").replace('|', '+');
        StringBuilder grid = new StringBuilder(rules.isClassic() ? "" : candidates.grid() + "\n\n");
        for (int row = 0; row < size; row++) {
            grid.append(row % boxHeight == 0 ? rule : "").append(rows.get(row));
        }
        return grid + rule;
    }

    /** A blank with one candidate gets a question mark, or it would read back as a given. */
    private static String content(Candidates candidates, Cell cell) {
        DigitSet digits = candidates.get(cell);
        return digits.isEmpty()
                ? "" + candidates.grid().get(cell)
                : Shorthand.of(candidates).digits(digits) + (digits.size() == 1 ? "?" : "");
    }
}
