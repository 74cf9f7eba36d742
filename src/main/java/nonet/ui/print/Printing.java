package nonet.ui.print;

import java.awt.Graphics2D;
import java.awt.Window;
import java.awt.print.PageFormat;
import java.awt.print.Paper;
import java.awt.print.Printable;
import java.awt.print.PrinterAbortException;
import java.awt.print.PrinterException;
import java.awt.print.PrinterJob;
import java.util.Objects;
import java.util.function.Consumer;
import javax.print.attribute.HashPrintRequestAttributeSet;
import javax.print.attribute.PrintRequestAttributeSet;
import javax.print.attribute.standard.DialogOwner;
import javax.print.attribute.standard.DialogTypeSelection;
import nonet.render.Book;
import nonet.text.Messages;
import nonet.ui.model.Waits;

/** Sends a book to a printer. */
public final class Printing {
    private final Messages text;
    private final Waits waits;
    private final Consumer<String> tell;

    public Printing(Messages text, Waits waits, Consumer<String> tell) {
        this.text = text;
        this.waits = waits;
        this.tell = tell;
    }

    /** Asks which printer, and prints in the background; false if the player backs out. */
    boolean print(Book book, Window owner) {
        if (PrinterJob.lookupPrintServices().length == 0) {
            tell.accept(text.get("print.no-printer"));
            return false;
        }
        Book.Paper size = book.layout().paper();
        Paper paper = new Paper();
        paper.setSize(size.width, size.height);
        paper.setImageableArea(0, 0, size.width, size.height);
        PageFormat format = new PageFormat();
        format.setPaper(paper);
        java.awt.print.Book pages = new java.awt.print.Book();
        pages.append(
                (graphics, pageFormat, index) -> {
                    if (Thread.interrupted()) {
                        throw new PrinterAbortException();
                    }
                    book.paintPage((Graphics2D) graphics, index);
                    return Printable.PAGE_EXISTS;
                },
                format,
                book.pageCount());
        PrinterJob job = PrinterJob.getPrinterJob();
        job.setJobName(book.layout().title());
        job.setPageable(pages);
        // With no owner, the system's dialog can open behind the game.
        PrintRequestAttributeSet choices = new HashPrintRequestAttributeSet(DialogTypeSelection.NATIVE);
        choices.add(new DialogOwner(owner));
        if (!job.printDialog(choices)) {
            return false;
        }
        waits.output("wait.printing", () -> send(text, job));
        return true;
    }

    static Waits.Outcome send(Messages text, PrinterJob job) {
        try {
            job.print();
            return new Waits.Outcome(false, text.get("print.sent"));
        } catch (PrinterAbortException cancelled) {
            // This is how Windows reports Cancel in the file dialog of Print to PDF.
            return new Waits.Outcome(false, "");
        } catch (PrinterException failure) {
            return new Waits.Outcome(
                    true, text.get("print.failed", Objects.requireNonNullElse(failure.getMessage(), "")));
        }
    }
}
