package nonet.ui.learn;

import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.event.PopupMenuEvent;
import javax.swing.event.PopupMenuListener;
import nonet.engine.logic.Technique;
import nonet.learn.Exercise;
import nonet.text.Messages;
import nonet.text.StepText;
import nonet.ui.board.StepView;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Exercises;
import nonet.ui.shell.Screen;
import org.jspecify.annotations.Nullable;

/** A screen about one technique at a time, chosen from a list, with an exercise that is made in the background. */
abstract class TechniqueScreen extends Screen {
    final StepText words = new StepText(text);
    final StepView view = new StepView(text, this::refresh);
    final JPanel card = Widgets.card(new JPanel());
    final JComboBox<Technique> chooser = Widgets.choice(Exercise.TECHNIQUES, this::label);

    @Nullable
    Exercise exercise;

    private final Exercises exercises;

    TechniqueScreen(Messages text, String titleKey, Runnable back, Exercises exercises) {
        super(text, titleKey, back);
        this.exercises = exercises;
        chooser.setSelectedItem(exercises.technique());
        chooser.addActionListener(event -> another());
        // Digits are answers here, and once a technique is chosen the keys belong to the board again.
        chooser.setKeySelectionManager((key, model) -> -1);
        chooser.addPopupMenuListener(new PopupMenuListener() {
            @Override
            public void popupMenuWillBecomeVisible(PopupMenuEvent event) {}

            @Override
            public void popupMenuWillBecomeInvisible(PopupMenuEvent event) {
                SwingUtilities.invokeLater(board::requestFocusInWindow);
            }

            @Override
            public void popupMenuCanceled(PopupMenuEvent event) {}
        });
        side.add(Widgets.named(text, "technique", chooser), "wmin 0");
        view.bindKeys(this);
        Widgets.bind(this, "N", this::another);
    }

    /** Shows an exercise that has just arrived. */
    abstract void present(Exercise fresh);

    /** How the technique appears in the list. */
    final String label(Technique technique) {
        return technique.rating() + "   " + words.name(technique);
    }

    final Technique technique() {
        return Widgets.chosen(chooser);
    }

    final void another() {
        exercises.choose(technique());
        exercise = null;
        view.say(text.get("working"));
        exercises.next(fresh -> {
            exercise = fresh;
            present(fresh);
            refresh();
            announce(view.words());
        });
    }

    @Override
    public void refresh() {
        if (exercise != null) {
            display(exercise.position(), view.overlay());
        }
    }

    @Override
    public void leave() {
        exercises.cancel();
    }
}
