package nonet.ui;

import java.util.Random;
import nonet.storage.Store;
import nonet.ui.model.GameOpener;
import nonet.ui.model.HintFlow;
import nonet.ui.model.Library;
import nonet.ui.model.Notices;
import nonet.ui.model.Records;
import nonet.ui.model.Session;
import nonet.ui.model.Settings;
import nonet.ui.model.Waits;
import nonet.ui.model.Worker;

/** The parts of the program that last as long as it runs. Only the classes that wire pages and menus hold all of them. */
record Services(
        Store store,
        Settings settings,
        Worker worker,
        Waits waits,
        Random random,
        Session session,
        HintFlow hints,
        GameOpener games,
        Library library,
        Records records,
        Notices notices) {}
