package nonet.cli;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.Condition;
import nonet.engine.grid.Grid;
import nonet.engine.grid.House;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.ProofLine;
import nonet.engine.logic.Step;
import nonet.engine.solve.Solutions;
import nonet.game.Hint;
import nonet.ids.Ids;
import nonet.text.Messages;
import nonet.text.StepText;

/** A puzzle and some of its steps, as {@code explain} and {@code steps} print them. */
final class StepListing {
    private static final Gson GSON = new Gson();

    private final StepText words;

    StepListing(Messages text) {
        this.words = new StepText(text);
    }

    /** A puzzle without a single solution has the word for that in place of steps. */
    String write(Grid givens, Solutions solutions, List<Hint.Deduction> steps, boolean json) {
        String error = solutions instanceof Solutions.One ? "" : BatchCommand.verdict(solutions);
        return (json ? asJson(givens, steps, error) : asText(givens, steps, error)) + "\n";
    }

    private String asText(Grid givens, List<Hint.Deduction> steps, String error) {
        StringBuilder lines = new StringBuilder(givens + "\n" + (error.isEmpty() ? "" : error + "\n"));
        int number = 0;
        for (Hint.Deduction deduction : steps) {
            Step step = deduction.step();
            lines.append(++number + ". " + words.name(step) + " (" + step.rating() + "). ");
            lines.append(words.full(step, deduction.before())).append('\n');
        }
        return lines.toString();
    }

    private String asJson(Grid givens, List<Hint.Deduction> steps, String error) {
        JsonArray array = new JsonArray();
        for (Hint.Deduction deduction : steps) {
            Step step = deduction.step();
            JsonObject object = new JsonObject();
            object.addProperty("technique", step.technique().id());
            object.addProperty("text", words.full(step, deduction.before()));
            object.add("placements", triples(step.placements()));
            object.add("eliminations", triples(step.eliminations()));
            if (step.pattern() instanceof Pattern.Proof proof) {
                object.add("proof", lines(proof));
            }
            array.add(object);
        }
        JsonObject object = new JsonObject();
        object.addProperty("puzzle", givens.toString());
        object.add("steps", array);
        if (!error.isEmpty()) {
            object.addProperty("error", error);
        }
        return object.toString();
    }

    private static JsonElement triples(List<Candidate> candidates) {
        return GSON.toJsonTree(candidates.stream()
                .map(each -> List.of(each.cell().row() + 1, each.cell().column() + 1, each.digit()))
                .toList());
    }

    private static JsonArray lines(Pattern.Proof proof) {
        JsonArray lines = new JsonArray();
        for (ProofLine line : proof.lines()) {
            JsonObject object = new JsonObject();
            object.addProperty("kind", Ids.of(line.kind()));
            object.addProperty("depth", line.depth());
            object.add("cells", pairs(line.cells()));
            object.add("digits", GSON.toJsonTree(line.digits().toList()));
            Condition condition = line.condition();
            if (condition != null) {
                object.addProperty("rule", Ids.of(condition.clue().type()));
                object.add("clue", pairs(condition.area()));
            }
            Pattern.Leftover sum = line.leftover();
            if (sum != null) {
                object.add(
                        "houses",
                        pairs(CellSet.unionOf(
                                sum.houses().stream().map(House::cells).toList())));
                object.add("inside", pairs(sum.inside()));
                object.add("outside", pairs(sum.outside()));
                object.addProperty("total", sum.total());
            }
            lines.add(object);
        }
        return lines;
    }

    private static JsonElement pairs(CellSet cells) {
        return GSON.toJsonTree(cells.toList().stream()
                .map(cell -> List.of(cell.row() + 1, cell.column() + 1))
                .toList());
    }
}
