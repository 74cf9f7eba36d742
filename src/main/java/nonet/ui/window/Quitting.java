package nonet.ui.window;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import nonet.storage.Store;
import nonet.text.Messages;
import nonet.ui.kit.Dialogs;
import nonet.ui.kit.Widgets;
import nonet.ui.model.Worker;

/** Lets the program end only when everything is saved, or the player has been told that it is not. */
public final class Quitting {
    private static final int PATIENCE_SECONDS = 10;

    private final Messages text;
    private final Dialogs dialogs;
    private final Store store;
    private final Worker worker;
    private final Runnable end;

    public Quitting(Messages text, Dialogs dialogs, Store store, Worker worker, Runnable end) {
        this.worker = worker;
        this.text = text;
        this.dialogs = dialogs;
        this.store = store;
        this.end = end;
    }

    public void quit() {
        worker.await(
                store.flush()
                        .completeOnTimeout(Optional.of(text.get("quit.no-answer")), PATIENCE_SECONDS, TimeUnit.SECONDS),
                unsaved -> unsaved.ifPresentOrElse(this::warn, end));
    }

    private void warn(String cause) {
        dialogs.ask(
                "quit.unsaved",
                text.get("quit.unsaved.text", store.folder()) + "\n\n" + cause,
                "quit.stay",
                Widgets.button(text, "quit.again", this::quit),
                Widgets.button(text, "quit.anyway", end));
    }
}
