package nonet.ui.print;

import java.util.List;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import nonet.render.Book;
import nonet.render.Pdf;
import nonet.text.Messages;
import nonet.ui.exchange.FileDialogs;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Forms;
import nonet.ui.kit.Prose;
import nonet.ui.kit.Timeline;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Setting;
import nonet.ui.model.Settings;
import nonet.ui.model.Worker;

/** Lays out the current puzzle, a collection or a run of new puzzles, with a preview, for a printer or a PDF file. */
public final class PrintDialog {

    private final Dialogs dialogs;
    private final Settings settings;
    private final Worker worker;
    private final FileDialogs files;
    private final Printing printing;

    private final Messages text;
    private final JComboBox<PrintSource> source;
    private final MixChooser mix;
    private final JComboBox<Integer> perPage = Forms.choice(Book.PER_PAGE, String::valueOf);
    private final JComboBox<Book.Paper> paper;
    private final JTextField title;
    private final JCheckBox solutions;
    private final JCheckBox titlePage;
    private final Prose status;
    private final PagePreview preview = new PagePreview();
    private final Timeline pages;
    private final JButton print;
    private final JButton save;
    private List<Book.Entry> entries = List.of();
    private boolean several;
    private List<String> remarks = List.of();
    private Worker.Job job = Worker.Job.NONE;

    /** The first of the sources is chosen to begin with. New puzzles are offered after them. */
    public PrintDialog(
            Messages text,
            Dialogs dialogs,
            Settings settings,
            Worker worker,
            FileDialogs files,
            Printing printing,
            List<PrintSource> sources,
            MixChooser mix) {
        this.text = text;
        this.dialogs = dialogs;
        this.settings = settings;
        this.worker = worker;
        this.files = files;
        this.printing = printing;
        this.mix = mix;

        source = Forms.choice(
                Stream.concat(sources.stream(), Stream.of(mix.source())).toList(), PrintSource::name);
        paper = Forms.choice(List.of(Book.Paper.values()), size -> text.of("paper", size));
        title = new JTextField(text.get("book.title"));
        solutions = new JCheckBox(text.get("print.solutions"));
        titlePage = new JCheckBox(text.get("print.title-page"));
        titlePage.setName("print.title-page");
        status = new Prose(text, "print.status");
        pages = new Timeline(text, "print.page", page -> preview.show(entries.isEmpty() ? null : book(), page));
        print = Widgets.button(text, "print.printer", this::print);
        save = Widgets.button(text, "print.pdf", this::save);
        paper.setSelectedItem(settings.get(Setting.paper()));
        perPage.setSelectedItem(1);
    }

    public void show() {
        JPanel form = Widgets.panel("wrap 2", "[]12[200, fill]", "");
        Forms.field(form, text, "print.source", source);
        form.add(mix, "span, growx, hidemode 3");
        Forms.field(form, text, "print.per-page", perPage);
        Forms.field(form, text, "print.paper", paper);
        Forms.field(form, text, "print.heading", title);
        form.add(solutions, "span");
        form.add(titlePage, "span");
        form.add(status, "span, grow, pushy, h 40:40");
        JPanel page = Widgets.panel("fill", "[]16[300, grow, fill]", "[420, grow, fill][]");
        page.add(form, "spany, growy");
        page.add(Widgets.named(text, "print.preview", preview), "wrap, hmin 100");
        page.add(pages);
        source.addActionListener(event -> gather());
        mix.addListener(() -> source.setSelectedIndex(source.getItemCount() - 1));
        List.of(perPage, paper).forEach(box -> box.addActionListener(event -> layOut()));
        List.of(solutions, titlePage).forEach(box -> box.addActionListener(event -> layOut()));
        title.addCaretListener(event -> layOut());
        gather();
        paper.addActionListener(event -> settings.set(Setting.paper(), Forms.chosen(paper)));
        Dialogs.onClose(page, () -> job.cancel());
        dialogs.show("print", page, print, save);
    }

    private void gather() {
        boolean makesNew = source.getSelectedIndex() == source.getItemCount() - 1;
        PrintSource chosen = makesNew ? mix.source() : Forms.chosen(source);
        mix.setVisible(makesNew);
        entries = List.of();
        if (several != (makesNew || chosen.offered() > 1)) {
            // One puzzle and a book want different things; while it stays one of the two, the player's choices stand.
            several = !several;
            perPage.setSelectedItem(several ? 4 : 1);
            solutions.setSelected(several);
        }
        remarks = List.of(text.get("working"));
        layOut();
        job.cancel();
        job = worker.run(chosen.entries(), made -> {
            entries = made;
            int missing = Math.min(chosen.offered(), Book.MOST_PUZZLES) - made.size();
            remarks = List.of(
                    chosen.offered() == 0 ? text.get("print.tick") : "",
                    missing > 0 ? text.get("print.left-out", missing) : "",
                    chosen.offered() > Book.MOST_PUZZLES ? text.get("print.first-only", Book.MOST_PUZZLES) : "");
            layOut();
        });
    }

    private void layOut() {
        print.setEnabled(!entries.isEmpty());
        save.setEnabled(!entries.isEmpty());
        Book book = book();
        pages.setLength(Math.max(1, book.pageCount()));
        String fewer = book.perPage() < Forms.chosen(perPage) ? text.get("print.fewer", book.perPage()) : "";
        status.show(Stream.concat(remarks.stream(), Stream.of(fewer)).toArray(String[]::new));
    }

    private Book book() {
        String heading = solutions.isSelected() ? text.get("book.solutions") : "";
        String subtitle = titlePage.isSelected() ? text.plural("collection.count", entries.size()) : "";
        return new Book(
                entries,
                new Book.Layout(
                        Forms.chosen(paper),
                        Forms.chosen(perPage),
                        title.getText(),
                        subtitle,
                        heading,
                        text.hasLetters()));
    }

    private void print() {
        if (printing.print(book(), SwingUtilities.getWindowAncestor(preview))) {
            Dialogs.close(preview);
        }
    }

    private void save() {
        Book book = book();
        files.save(preview, List.of(new FileDialogs.Kind("PDF", "pdf"))).ifPresent(target -> {
            files.write(target.file(), () -> Pdf.of(book));
            Dialogs.close(preview);
        });
    }
}
