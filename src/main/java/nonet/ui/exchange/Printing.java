package nonet.ui.exchange;

import java.awt.Graphics2D;
import java.awt.print.PageFormat;
import java.awt.print.Paper;
import java.awt.print.Printable;
import java.awt.print.PrinterException;
import java.awt.print.PrinterJob;
import java.util.Objects;
import java.util.function.Consumer;
import nonet.render.Book;
import nonet.text.Messages;
import nonet.ui.kit.Worker;

/** Sends a book to a printer. */
public final class Printing {
    private final Messages text;
    private final Worker worker;
    private final Consumer<String> tell;

    public Printing(Messages text, Worker worker, Consumer<String> tell) {
        this.text = text;
        this.worker = worker;
        this.tell = tell;
    }

    /** Asks which printer, and prints in the background; false if the player backs out. */
    boolean print(Book book) {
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
                    book.paintPage((Graphics2D) graphics, index);
                    return Printable.PAGE_EXISTS;
                },
                format,
                book.pageCount());
        PrinterJob job = PrinterJob.getPrinterJob();
        job.setJobName(book.layout().title());
        job.setPageable(pages);
        if (!job.printDialog()) {
            return false;
        }
        worker.run(() -> send(job), tell);
        return true;
    }

    private String send(PrinterJob job) {
        try {
            job.print();
            return text.get("print.sent");
        } catch (PrinterException failure) {
            return text.get("print.failed", Objects.requireNonNullElse(failure.getMessage(), ""));
        }
    }
}
