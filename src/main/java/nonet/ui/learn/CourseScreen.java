package nonet.ui.learn;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
import nonet.ui.kit.Caption;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Tile;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Records;
import nonet.ui.shell.CardScreen;
import nonet.ui.shell.Navigator;

/** The course: the techniques in chapters, with what is mastered and what is next. A click opens a technique's guide. */
public final class CourseScreen extends CardScreen {
    private final Records records;
    private final Navigator navigator;
    private final StepText words = new StepText(text);
    private final JLabel total = Widgets.label("quiet", "");
    private final Map<Chapter, JLabel> counts = new EnumMap<>(Chapter.class);
    private final Map<Technique, Entry> entries = new EnumMap<>(Technique.class);
    private final List<JPanel> grids = new ArrayList<>();

    private record Entry(Tile tile, JLabel sign, Caption state) {}

    public CourseScreen(Messages text, Records records, Navigator navigator) {
        super(text);
        this.records = records;
        this.navigator = navigator;
        JPanel chapters = new Column();
        JPanel first = Widgets.card(new JPanel());
        first.add(Widgets.header(
                new Caption("quiet", 3, text.get("course.about", Course.TO_MASTER) + " " + text.get("rating.meaning")),
                Widgets.button(text, "lesson.start", navigator::lesson)));
        chapters.add(first);
        for (Chapter chapter : Chapter.values()) {
            chapters.add(card(chapter));
        }
        total.setName("course.total");
        content.setLayout(new MigLayout("insets 0, gap 12, wrap", "[0:0, grow, fill]", "[][0:0, grow, fill]"));
        content.add(Widgets.header(heading("course", navigator::back), total));
        content.add(Widgets.scrolling(new JScrollPane(), chapters), "hmin 0");
    }

    @Override
    public void refresh() {
        Course course = records.course();
        total.setText(mastered(course, Course.TECHNIQUES));
        counts.forEach((chapter, label) -> label.setText(mastered(course, chapter.techniques())));
        Optional<Technique> next = course.next();
        entries.forEach((technique, entry) -> {
            boolean mastered = course.isMastered(technique);
            boolean isNext = next.equals(Optional.of(technique));
            Rating rating = technique.rating();
            String state = text.get(
                    mastered ? "course.mastered" : isNext ? "course.next" : "course.open",
                    text.of("level", rating.difficulty()),
                    rating);
            entry.sign.setIcon(mastered ? Glyph.TICK : isNext ? Glyph.PLAY : Glyph.CIRCLE);
            Widgets.styled(mastered ? "good" : isNext ? "accent" : "quiet", entry.sign);
            entry.state.setText(state);
            entry.tile.getAccessibleContext().setAccessibleName(words.name(technique) + ". " + state);
        });
    }

    @Override
    public void takeFocus() {
        Objects.requireNonNull(entries.get(records.course().next().orElse(Course.TECHNIQUES.get(0))))
                .tile
                .requestFocusInWindow();
    }

    @Override
    public void doLayout() {
        super.doLayout();
        for (JPanel grid : grids) {
            ((GridLayout) grid.getLayout()).setColumns(content.getWidth() < UIScale.scale(1000) ? 2 : 3);
            grid.invalidate();
        }
    }

    private String mastered(Course course, List<Technique> techniques) {
        return text.get("course.count", course.mastered(techniques), techniques.size());
    }

    private JPanel card(Chapter chapter) {
        JLabel count = Widgets.label("quiet", "");
        counts.put(chapter, count);
        JPanel grid = new JPanel(new GridLayout(0, 3, UIScale.scale(8), UIScale.scale(8)));
        grid.setOpaque(false);
        grids.add(grid);
        chapter.techniques().forEach(technique -> grid.add(tile(technique)));
        JPanel card = Widgets.card(new JPanel());
        card.add(Widgets.header(new Caption("heading", chapter.number() + ". " + text.of("chapter", chapter)), count));
        card.add(new Caption("quiet", text.of("chapter.about", chapter)));
        card.add(grid);
        return card;
    }

    private Tile tile(Technique technique) {
        Tile tile = new Tile(
                Messages.key("course", technique),
                words.name(technique),
                text.get("tip.course.technique"),
                () -> navigator.guide(technique));
        Entry entry = new Entry(tile, new JLabel(Glyph.CIRCLE), new Caption("quiet", ""));
        tile.add(new Caption("strong", words.name(technique)), "gaptop 5");
        tile.add(entry.sign, "spany 2, wrap");
        tile.add(entry.state, "gapbottom 5");
        tile.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                // The margin brings the chapter's title into view too.
                int margin = UIScale.scale(80);
                tile.scrollRectToVisible(new Rectangle(0, -margin, tile.getWidth(), tile.getHeight() + 2 * margin));
            }
        });
        tile.setRequestFocusEnabled(false);
        entries.put(technique, entry);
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
