package nonet.ui.learn;

import nonet.engine.generate.Example;
import nonet.engine.logic.Rating;
import nonet.game.Hint;
import nonet.learn.Exercise;
import nonet.text.Messages;
import nonet.ui.board.BoardInput;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Exercises;
import nonet.ui.model.Records;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;
import nonet.ui.shell.Navigator;

/** The guide: each technique's idea, how to spot it, and an example that the engine has just found. */
public final class GuideScreen extends TechniqueScreen {
    public GuideScreen(Messages text, Navigator navigator, Exercises exercises, Records records, Settings settings) {
        super(text, "learn.guide", navigator::back, exercises, records, settings);
        card.add(view, "pushy, growy, hmin 0");
        card.add(
                Widgets.row(
                        Widgets.button(text, "learn.another", this::another),
                        Widgets.primary(text, "learn.practise", () -> navigator.practice(technique()))),
                "h 34!");
        addCard(card);
        BoardInput.bindMoves(this, board.selection());
        another();
    }

    @Override
    void present(Exercise fresh) {
        Example example = fresh.example();
        Rating rating = technique().rating();
        String level = technique().rates() ? "learn.level" : "guide.unrated";
        view.explain(
                new Hint.Deduction(example.step(), example.before()),
                words.idea(technique()) + " " + text.get(level, text.of("level", rating.difficulty()))
                        + (settings.get(Setting.SOLVER_TOOLS) ? " " + text.get("learn.rating", rating) : ""),
                text.get("learn.spot", text.of("guide.spot", technique())),
                text.get("learn.example"));
    }
}
