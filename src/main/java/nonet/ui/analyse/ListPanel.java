package nonet.ui.analyse;

import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import nonet.learn.Analysis;
import nonet.learn.StepSearch;
import nonet.text.Messages;
import nonet.ui.kit.Caption;
import nonet.ui.kit.Glyph;
import nonet.ui.kit.Widgets;

/** The list of the view that shows, with its tools above it and the state of its search below. */
final class ListPanel extends JPanel {
    private final Messages text;
    private final Analysis analysis;
    private final Runnable changed;
    private final RowList rows;
    private final Filters filters;
    private final JPanel pathTools = Widgets.panel("gap 6", "[94!, fill][94!, fill][0:0, grow, fill]", "[grow, fill]");
    private final JButton previousHard;
    private final JButton nextHard;
    private final Caption status = new Caption("quiet", "");
    private final JButton action = Widgets.styled("link", Widgets.blankButton("analyse.action", this::act));

    ListPanel(Messages text, Analysis analysis, RowList rows, Filters filters, Runnable changed) {
        super(new MigLayout("insets 0, wrap, hidemode 3", "[0:0, grow, fill]", "[30!, fill]6[0:0, grow, fill]"));
        this.text = text;
        this.analysis = analysis;
        this.changed = changed;
        this.rows = rows;
        this.filters = filters;
        setOpaque(false);
        previousHard = hardButton("analyse.hard.previous", Glyph.PREVIOUS, false);
        nextHard = hardButton("analyse.hard.next", Glyph.NEXT, true);
        JButton here = Widgets.button(text, "analyse.here", () -> {
            analysis.show(Analysis.View.STEPS);
            changed.run();
        });
        pathTools.add(previousHard, "hmin 0");
        pathTools.add(nextHard, "hmin 0");
        pathTools.add(Widgets.styled("tight", here), "hmin 0");
        status.setName("analyse.status");

        JPanel sheet = Widgets.styled(
                "card",
                new JPanel(new MigLayout(
                        "insets 6 6 3 6, wrap, gap 2", "[0:0, grow, fill]", "[0:0, grow, fill][][22!, fill]")));
        sheet.add(Widgets.scrolling(new JScrollPane(), rows));
        sheet.add(new JSeparator());
        sheet.add(Widgets.header(status, action), "gapx 8 4");
        add(filters);
        add(pathTools);
        add(sheet);
    }

    void refresh() {
        boolean steps = analysis.view() == Analysis.View.STEPS;
        filters.setVisible(steps);
        pathTools.setVisible(!steps);
        filters.refresh();
        previousHard.setEnabled(analysis.nextHard(false).isPresent());
        nextHard.setEnabled(analysis.nextHard(true).isPresent());
        rows.getAccessibleContext().setAccessibleName(text.of("analyse.view", analysis.view()));
        rows.refresh();
        status.setText(status());
        status.setToolTipText(steps ? text.get("analyse.repeats.why") : null);
        action.setVisible(!analysis.isComplete() || (steps && analysis.place() > 0));
        Widgets.reword(
                action,
                text,
                analysis.isComplete() ? "analyse.own" : analysis.isStopped() ? "analyse.go-on" : "analyse.stop");
    }

    /** How many steps there are, and whether those are all. */
    String status() {
        StepSearch search = analysis.search();
        boolean steps = analysis.view() == Analysis.View.STEPS;
        String count = text.plural(
                "analyse.count",
                steps ? search.steps().size() : analysis.path().steps().size());
        if (steps && analysis.list().isFiltered()) {
            count = text.get(
                    "analyse.matching",
                    analysis.list().matching().size(),
                    search.steps().size());
        }
        if (!analysis.isComplete()) {
            return text.get(analysis.isStopped() ? "analyse.stopped" : "analyse.searching", count);
        } else if (!steps) {
            return text.get("analyse.path.rating", count, analysis.path().rating());
        } else if (analysis.place() > 0) {
            return text.get("analyse.on-path", analysis.place() + 1, count);
        }
        return search.repeats() == 0 || analysis.list().isFiltered()
                ? count
                : count + " · " + text.plural("analyse.repeats", search.repeats());
    }

    void goToHard(boolean forwards) {
        if (analysis.view() == Analysis.View.PATH) {
            analysis.nextHard(forwards).ifPresent(analysis::goTo);
            changed.run();
        }
    }

    private JButton hardButton(String key, Glyph arrow, boolean forwards) {
        JButton button = Widgets.styled("tight", Widgets.squareButton(text, key, arrow, () -> goToHard(forwards)));
        button.setText(text.get("analyse.hard"));
        button.setIconTextGap(1);
        button.setHorizontalTextPosition(forwards ? SwingConstants.LEADING : SwingConstants.TRAILING);
        return button;
    }

    private void act() {
        if (analysis.isComplete()) {
            analysis.goTo(0);
        } else {
            analysis.setStopped(!analysis.isStopped());
        }
        changed.run();
    }
}
