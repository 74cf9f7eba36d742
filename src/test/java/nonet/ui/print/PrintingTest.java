package nonet.ui.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.print.PrinterAbortException;
import java.awt.print.PrinterException;
import java.awt.print.PrinterJob;
import java.io.OutputStream;
import javax.print.StreamPrintServiceFactory;
import nonet.text.Language;
import nonet.text.Messages;
import nonet.ui.model.Waits;
import org.junit.jupiter.api.Test;

class PrintingTest {
    private final Messages text = new Messages(Language.ENGLISH);

    @Test
    void aCancelledJobHasNotFailed() throws PrinterException {
        assertThat(Printing.send(text, jobEndingIn(new PrinterAbortException())))
                .isEqualTo(new Waits.Outcome(false, ""));
    }

    @Test
    void aFailedJobNamesTheCause() throws PrinterException {
        assertThat(Printing.send(text, jobEndingIn(new PrinterException("out of paper"))))
                .isEqualTo(new Waits.Outcome(true, text.get("print.failed", "out of paper")));
    }

    private static PrinterJob jobEndingIn(PrinterException end) throws PrinterException {
        PrinterJob job = PrinterJob.getPrinterJob();
        StreamPrintServiceFactory postScript = PrinterJob.lookupStreamPrintServices("application/postscript")[0];
        job.setPrintService(postScript.getPrintService(OutputStream.nullOutputStream()));
        job.setPrintable((graphics, format, page) -> {
            throw end;
        });
        return job;
    }
}
