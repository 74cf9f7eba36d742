package nonet.ui.learn;

import javax.swing.JButton;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import nonet.engine.logic.Technique;
import nonet.learn.Chapter;
import nonet.learn.Exercise;
import nonet.text.Messages;
import nonet.text.StepText;
import nonet.ui.board.StepView;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Popups;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Exercises;
import nonet.ui.model.Records;
import nonet.ui.model.Settings;
import nonet.ui.shell.BoardScreen;
import org.jspecify.annotations.Nullable;

/** A screen about one technique at a time, chosen by chapter, with an exercise that is made in the background. */
abstract class TechniqueScreen extends BoardScreen {
    final StepText words = new StepText(text);
    final StepView view = new StepView(text, this::linkChanged);
    final JPanel card = Widgets.card(new JPanel());
    final Records records;
    final Settings settings;

    @Nullable
    Exercise exercise;

    private final Exercises exercises;
    private final JButton chooser = Popups.button(text, "technique", this::chapters);

    TechniqueScreen(
            Messages text, String titleKey, Runnable back, Exercises exercises, Records records, Settings settings) {
        super(text, titleKey, back);
        this.settings = settings;
        this.exercises = exercises;
        this.records = records;
        side.add(Widgets.styled("strong", chooser), "wmin 0, h 34!");
        view.bindKeys(this);
        Widgets.bind(this, "N", this::another);
    }

    /** Shows an exercise that has just arrived. */
    abstract void present(Exercise fresh);

    final Technique technique() {
        return exercises.technique();
    }

    final void another() {
        nameTechnique();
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
        super.leave();
        exercises.cancel();
    }

    private void linkChanged() {
        refresh();
        announce(view.words());
    }

    private JPopupMenu chapters() {
        JPopupMenu menu = new JPopupMenu();
        for (Chapter chapter : Chapter.values()) {
            JMenu submenu = new JMenu(chapter.number() + ". " + text.of("chapter", chapter));
            submenu.setName(Messages.key("chapter", chapter));
            for (Technique technique : chapter.techniques()) {
                JMenuItem item = submenu.add(Popups.item(Messages.key("pick", technique), words.name(technique), () -> {
                    exercises.choose(technique);
                    another();
                }));
                item.setIcon(records.course().isMastered(technique) ? Glyph.TICK : null);
            }
            menu.add(submenu);
        }
        return menu;
    }

    final void nameTechnique() {
        chooser.setText(words.name(technique()));
    }
}
