package nonet.text;

import static org.assertj.core.api.Assertions.assertThat;

import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Technique;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each rule's best-known idea, in the words of its hint. */
class ClueReasonsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "THERMOMETER|thermometer@r1c1r1c2r1c3r1c4|1–6, 2–7, 3–8, 4–9, in that order from the bulb",
                "ARROW_SUM|arrow@r1c1r1c2r1c3r1c4|at least 1+2+3 = 6, so the circle cannot be less",
                "KROPKI_DOT|black-dot@r1c1r1c2|1–2, 2–4, 3–6 or 4–8, either way round. So you can remove 5, 7 and 9 from r1c1 and r1c2",
                "XV_PAIR|v-sum@r1c1r1c2|only 1–4 or 2–3",
                "WHISPER_LINE|whisper@r1c1r1c2r1c3|No digit is that far from 5. Whatever stands around it, some cells of the line cannot hold 4 or 6",
                "WHISPER_LINE|whisper@r9c9r8c8r7c7r6c6|take turns along it",
                "RENBAN_RUN|renban@r1c1r1c2r1c3r1c4r1c5|Every way to fill it puts 5 in r1c1, r1c2, r1c3, r1c4 or r1c5",
                "SANDWICH_CRUSTS|sandwich=33@r1c1r1c2r1c3r1c4r1c5r1c6r1c7r1c8r1c9|The number of cells between them must be 6",
                "CLUE_FIT|quadruple=1234@r1c1r1c2r2c1r2c2|The quadruple at r1c1 needs 1, 2, 3 and 4 among its four cells"
            })
    void aHintGivesTheIdeaThatPlayersKnow(Technique technique, String clue, String words) {
        Candidates position = Candidates.of(Grid.parse("9x9:" + ".".repeat(80) + "2:" + clue));

        assertThat(Logic.instances(technique, position))
                .map(step -> new StepText(new Messages(Language.ENGLISH)).full(step, position))
                .anySatisfy(told -> assertThat(told).contains(words));
    }
}
