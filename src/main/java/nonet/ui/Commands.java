package nonet.ui;

import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import nonet.format.Imported;
import nonet.game.Game;
import nonet.text.Messages;
import nonet.ui.exchange.CollectionDialog;
import nonet.ui.exchange.Exporter;
import nonet.ui.exchange.FileDialogs;
import nonet.ui.exchange.Importer;
import nonet.ui.exchange.PrintDialog;
import nonet.ui.exchange.PrintSource;
import nonet.ui.exchange.Printing;
import nonet.ui.kit.Dialogs;
import nonet.ui.play.ContinueDialog;
import nonet.ui.play.CustomDialog;
import nonet.ui.play.InfoDialogs;
import nonet.ui.play.SettingsDialog;
import nonet.ui.play.StatisticsDialog;

/** The commands that open a dialog or exchange a puzzle, each wired to what it uses. */
final class Commands {
    private final Messages text;
    private final Services services;
    private final Pages pages;
    private final Dialogs dialogs;

    Commands(Messages text, Services services, Pages pages, Dialogs dialogs) {
        this.text = text;
        this.services = services;
        this.pages = pages;
        this.dialogs = dialogs;
    }

    void daily() {
        LocalDate today = services.records().today();
        services.games().request(services.store().statistics()::join, known -> {
            if (known.solvedDaily(today)) {
                pages.tell(text.get("daily.done") + " " + text.plural("streak", known.streak(today)));
            } else {
                services.games().startDaily(today);
            }
        });
    }

    void custom() {
        new CustomDialog(text, dialogs, services.worker(), services.random(), services.games()).show();
    }

    void unfinished() {
        new ContinueDialog(text, dialogs, services.store(), services.games())
                .open(services.worker(), game().id(), () -> pages.tell(text.get("continue.none")));
    }

    void statistics() {
        services.records()
                .statistics(statistics -> StatisticsDialog.show(
                        text,
                        dialogs,
                        statistics,
                        game().puzzle().difficulty(),
                        services.records().today()));
    }

    void settings() {
        SettingsDialog.open(text, dialogs, services.preferences());
    }

    InfoDialogs info() {
        return new InfoDialogs(text, dialogs);
    }

    Importer importer() {
        return new Importer(text, services.games(), pages, files(), this::chooseAmong, pages::tell);
    }

    Exporter exporter() {
        return new Exporter(text, files(), pages::tell, pages.screen().position());
    }

    void print() {
        print(PrintSource.ofGame(text, game(), services.random().nextLong()));
    }

    private void print(List<PrintSource> sources) {
        Printing printing = new Printing(text, services.worker(), pages::tell);
        new PrintDialog(text, dialogs, services.preferences(), services.worker(), files(), printing, sources).show();
    }

    private void chooseAmong(String source, List<Imported> puzzles, Consumer<Imported> play) {
        new CollectionDialog(text, dialogs, services.worker(), puzzles)
                .show(
                        source,
                        play,
                        () -> print(PrintSource.ofCollection(
                                text, puzzles, services.random().nextLong())));
    }

    private FileDialogs files() {
        return new FileDialogs(text, dialogs, services.preferences(), services.worker(), pages::tell);
    }

    private Game game() {
        return services.session().game();
    }
}
