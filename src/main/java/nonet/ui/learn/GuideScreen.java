package nonet.ui.learn;

import nonet.engine.generate.Example;
import nonet.game.Hint;
import nonet.learn.Exercise;
import nonet.text.Messages;
import nonet.ui.board.BoardInput;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Exercises;
import nonet.ui.shell.Navigator;

/** The guide: each technique's idea, how to spot it, and an example that the engine has just found. */
public final class GuideScreen extends TechniqueScreen {
    public GuideScreen(Messages text, Navigator navigator, Exercises exercises) {
        super(text, "learn.guide", navigator::game, exercises);
        card.add(view, "pushy, growy, hmin 0");
        card.add(Widgets.row(
                Widgets.button(text, "learn.another", this::another),
                Widgets.primary(text, "learn.practise", () -> navigator.practice(technique()))));
        side.add(card, "pushy, growy, hmin 0");
        BoardInput.bindMoves(this, board.selection());
        another();
    }

    @Override
    void present(Exercise fresh) {
        Example example = fresh.example();
        String introduction = String.join(
                "\n\n",
                words.idea(technique()),
                text.get("learn.spot", text.of("guide.spot", technique())),
                text.get("learn.example"));
        view.explain(introduction, new Hint.Deduction(example.step(), example.before()));
    }
}
