package nonet.ui.learn;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;
import net.miginfocom.swing.MigLayout;
import nonet.engine.logic.Rating;
import nonet.engine.logic.Technique;
import nonet.learn.Chapter;
import nonet.learn.Course;
import nonet.text.Messages;
import nonet.text.StepText;
import nonet.ui.kit.ArrowKeys;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Tile;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Records;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;
import nonet.ui.shell.CardScreen;
import nonet.ui.shell.Navigator;
import org.jspecify.annotations.Nullable;

/** The one door to learning: the next few lessons and, on request, all the chapters. A click opens a technique's guide. */
public final class CourseScreen extends CardScreen {
    private static final int LESSONS_AHEAD = 4;

    private final Records records;
    private final Settings settings;
    private final Navigator navigator;
    private final AtomicBoolean showsAll;
    private final StepText words = new StepText(text);
    private final JPanel cards = new Column();
    private final List<JPanel> grids = new ArrayList<>();
    private final JButton all = Widgets.button(text, "course.all", this::showAll);
    private @Nullable Course shown;

    private JComponent first = all;

    /** {@code showsAll} outlasts the screen, for the way back from a lesson. */
    public CourseScreen(
            Messages text, Records records, Settings settings, Navigator navigator, AtomicBoolean showsAll) {
        super(text);
        this.showsAll = showsAll;
        this.records = records;
        this.settings = settings;
        this.navigator = navigator;
        JScrollPane pane = Widgets.scrolling(new JScrollPane(), cards);
        content.setLayout(new MigLayout("insets 0, gap 12, wrap", "[0:0, grow, fill]", "[][0:0, grow, fill]"));
        content.add(Widgets.header(
                heading("course", navigator::back), Widgets.link(text, "course.lesson", navigator::lesson)));
        content.add(pane, "hmin 0");
        ArrowKeys.install(cards);
    }

    @Override
    public void refresh() {
        if (!records.course().equals(shown)) {
            shown = records.course();
            fill();
        }
    }

    @Override
    public void takeFocus() {
        first.requestFocusInWindow();
    }

    @Override
    public void doLayout() {
        super.doLayout();
        for (JPanel grid : grids) {
            ((GridLayout) grid.getLayout())
                    .setColumns(content.getWidth() < UIScale.scale(1000) || grid.equals(grids.get(0)) ? 2 : 3);
            grid.invalidate();
        }
    }

    private void showAll() {
        showsAll.set(true);
        fill();
    }

    private void fill() {
        Course course = records.course();
        List<Technique> next = course.upcoming().stream().limit(LESSONS_AHEAD).toList();
        cards.removeAll();
        grids.clear();
        JPanel ahead = Widgets.card(new JPanel());
        ahead.add(new Caption("heading", text.get(next.isEmpty() ? "course.done" : "course.ahead")));
        ahead.add(new Caption("quiet", text.get("course.about", Course.TO_MASTER)));
        JPanel tiles = grid(course, next, /* apart= */ true);
        ahead.add(tiles);
        cards.add(ahead);
        first = next.isEmpty() ? all : (JComponent) tiles.getComponent(0);
        for (Chapter chapter : Chapter.values()) {
            if (showsAll.get() || course.mastered(chapter.techniques()) > 0) {
                cards.add(card(course, chapter));
            }
        }
        if (!showsAll.get()) {
            cards.add(all, "growx 0, center, h 34!");
        }
        revalidate();
        repaint();
        takeFocus();
    }

    private String mastered(Course course, List<Technique> techniques) {
        return text.get("course.count", course.mastered(techniques), techniques.size());
    }

    private JPanel card(Course course, Chapter chapter) {
        JPanel card = Widgets.card(new JPanel());
        card.add(Widgets.header(
                new Caption("heading", chapter.number() + ". " + text.of("chapter", chapter)),
                Widgets.label("quiet", mastered(course, chapter.techniques()))));
        card.add(new Caption("quiet", text.of("chapter.about", chapter)));
        card.add(grid(course, chapter.techniques(), /* apart= */ false));
        return card;
    }

    private JPanel grid(Course course, List<Technique> techniques, boolean apart) {
        JPanel grid = new JPanel(new GridLayout(0, 2, UIScale.scale(8), UIScale.scale(8)));
        grid.setOpaque(false);
        grids.add(grid);
        techniques.forEach(technique -> grid.add(tile(course, technique, apart)));
        return grid;
    }

    /** A tile that stands {@code apart} from its chapter names it. */
    private Tile tile(Course course, Technique technique, boolean apart) {
        boolean mastered = course.isMastered(technique);
        boolean isNext = course.next().equals(Optional.of(technique));
        Rating rating = technique.rating();
        String standing =
                mastered ? text.get("course.mastered") : apart ? text.of("chapter", Chapter.of(technique)) : "";
        String state = (standing.isEmpty() ? "" : standing + " · ")
                + text.of("level", rating.difficulty())
                + (settings.get(Setting.SOLVER_TOOLS) ? " · " + text.get("course.rating", rating) : "");
        Tile tile = new Tile(
                Messages.key(apart ? "course.next" : "course", technique),
                words.name(technique) + ". " + state,
                text.get("tip.course.technique"),
                () -> navigator.guide(technique));
        tile.add(new Caption("strong", words.name(technique)), "gaptop 5");
        tile.add(
                Widgets.styled(
                        mastered ? "good" : isNext ? "accent" : "quiet",
                        new JLabel(mastered ? Glyph.TICK : isNext ? Glyph.PLAY : Glyph.CIRCLE)),
                "spany 2, wrap");
        tile.add(new Caption("quiet", state), "gapbottom 5");
        tile.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                // The margin brings the chapter's title into view too.
                int margin = UIScale.scale(80);
                tile.scrollRectToVisible(new Rectangle(0, -margin, tile.getWidth(), tile.getHeight() + 2 * margin));
            }
        });
        tile.setRequestFocusEnabled(false);

        return tile;
    }

    /** A column of cards that is as wide as the pane that scrolls it. */
    private static final class Column extends JPanel implements Scrollable {
        Column() {
            super(new MigLayout("insets 0 0 0 4, wrap, gap 12", "[0:0, grow, fill]"));
        }

        @Override
        public Dimension getPreferredScrollableViewportSize() {
            return getPreferredSize();
        }

        @Override
        public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
            return UIScale.scale(24);
        }

        @Override
        public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
            return visible.height;
        }

        @Override
        public boolean getScrollableTracksViewportWidth() {
            return true;
        }

        @Override
        public boolean getScrollableTracksViewportHeight() {
            return false;
        }
    }
}
