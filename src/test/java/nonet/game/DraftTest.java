package nonet.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import org.junit.jupiter.api.Test;

class DraftTest {
    @Test
    void aPuzzleIsTypedStraightThrough() {
        Draft draft = new Draft(DraftBoard.of(Grid.EMPTY));
        Arrays.stream(Samples.EASY.givens().toArray()).forEach(draft::type);
        assertThat(draft.playable()).isEmpty();
        draft.diagnosed(Diagnosis.of(draft.board()));
        assertThat(draft.playable()).map(Puzzle::solution).contains(Samples.EASY.solution());
        draft.clear();
        assertThat(draft.playable()).isEmpty();
        draft.undo();
        assertThat(draft.board().givens()).isEqualTo(Samples.EASY.givens());
    }

    @Test
    void backingUpErasesWhatWasTypedLast() {
        Draft draft = new Draft(DraftBoard.of(Grid.EMPTY));
        List<String> heard = new ArrayList<>();
        draft.addListener(() -> heard.add(draft.board().digits().toString().substring(0, 3)));
        IntStream.of(5, 0, 7).forEach(draft::type);
        draft.backUp();
        assertThat(heard).containsExactly("5..", "5.7", "5..");
        assertThat(draft.selection().cursor()).isEqualTo(Cell.of(2));
    }

    @Test
    void aGivenIsOfferedOnlyOnceThereAreEnough() {
        Draft few = diagnosed(Grid.EMPTY.with(Cell.of(0), 1));
        assertThat(few.ambiguity()).isEmpty();
        Draft draft = diagnosed(Samples.SEVERAL);
        Candidate offer = draft.ambiguity().orElseThrow().offer();
        draft.takeOffer();
        assertThat(draft.board().givens()).isEqualTo(Samples.SEVERAL.with(offer.cell(), offer.digit()));
    }

    @Test
    void nothingIsLostByGoingThroughTheOtherBoards() {
        DraftBoard killer = DraftBoard.of(
                new Kind(Preset.KILLER, Difficulty.EASY).generate(1).givens());
        Draft draft = new Draft(killer);

        draft.setRules(Preset.CLASSIC.blank());
        assertThat(draft.board().digits().toArray()).isEqualTo(killer.digits().toArray());
        draft.setRules(Preset.FOUR_BY_FOUR.blank());
        draft.put(3);
        DraftBoard small = draft.board();
        draft.setRules(Preset.JIGSAW.blank());
        draft.setRules(Preset.KILLER.blank());

        assertThat(draft.board()).isEqualTo(killer);
        assertThat(draft.aside()).containsExactly(small);
    }

    @Test
    void onlyThePlayersOwnWorkIsWorthAQuestion() {
        DraftBoard pasted = DraftBoard.of(Samples.SEVERAL);
        Draft draft = new Draft(DraftBoard.of(Grid.EMPTY));
        assertThat(draft.wouldDisplaceWork(pasted)).isFalse();
        draft.bring(pasted, Source.NONE);
        assertThat(draft.wouldDisplaceWork(DraftBoard.of(Samples.NONE))).isFalse();

        draft.put(1);
        assertThat(draft.wouldDisplaceWork(pasted)).isTrue();
        draft.setRules(Preset.FOUR_BY_FOUR.blank());
        assertThat(draft.wouldDisplaceWork(pasted)).isTrue();
    }

    @Test
    void aFullGridLeavesNothingToPlay() {
        assertThat(diagnosed(Samples.EASY.solution()).playable()).isEmpty();
    }

    private static Draft diagnosed(Grid givens) {
        Draft draft = new Draft(DraftBoard.of(givens));
        draft.diagnosed(Diagnosis.of(draft.board()));
        return draft;
    }
}
