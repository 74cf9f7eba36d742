package nonet.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NoticesTest {
    @Test
    void aWarningOutlastsPassingMessagesWhichReplaceEachOther() {
        Notices notices = new Notices();
        List<String> shown = new ArrayList<>();
        notices.addListener(
                notice -> shown.add(notice.map(Notices.Notice::words).orElse("")));
        Notices.Notice warning = notices.warn("disk");
        notices.tell("first");
        notices.reassure("second");
        notices.clear();
        notices.clear();
        notices.withdraw(warning);
        assertThat(shown).containsExactly("disk", "first", "second", "disk", "");
    }
}
