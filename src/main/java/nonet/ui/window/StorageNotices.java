package nonet.ui.window;

import java.util.Optional;
import nonet.storage.Problem;
import nonet.text.Messages;
import nonet.ui.model.Notices;
import org.jspecify.annotations.Nullable;

/** Tells the player of trouble with the data folder, and takes a warning back when it stops being true. */
public final class StorageNotices {
    private final Notices notices;
    private Notices.@Nullable Notice unusable;

    public StorageNotices(Notices notices) {
        this.notices = notices;
    }

    public void report(Messages text, Problem problem) {
        String words = text.of("storage", problem.kind(), problem.file(), problem.detail())
                .strip();
        switch (problem.kind()) {
            case UNUSABLE -> unusable = notices.warn(words);
            case USABLE_AGAIN -> {
                Optional.ofNullable(unusable).ifPresent(notices::withdraw);
                notices.reassure(words);
            }
            case RECOVERED, DAMAGED, NEWER, UNREADABLE -> notices.warn(words);
        }
    }
}
