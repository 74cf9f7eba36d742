package nonet.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Logic;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.game.Hint;
import nonet.pins.FixedPosition;
import nonet.text.Span.Tone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class StepTextTest {
    private final StepText english = new StepText(new Messages(Language.ENGLISH));
    private final StepText russian = new StepText(new Messages(Language.RUSSIAN));

    @Test
    void aBeginnerIsToldTheRowAndColumn() {
        Step single = step(Technique.NAKED_SINGLE);

        assertThat(english.where(single)).startsWith("Look at the cell in row 6, column 4");
        assertThat(russian.where(single)).startsWith("Посмотрите на клетку в строке 6, столбце 4");

        assertThat(reason(Technique.DIRECT_POINTING)).endsWith("its only place left is r4c1.");
        assertThat(english.where(step(Technique.XY_WING))).endsWith("r8c3 (row 8, column 3), r8c6 and r9c1.");
    }

    @Test
    void aSingleAfterAnEliminationSaysWhatWasEliminated() {
        Hint.Deduction hidden = FixedPosition.singleAfterElimination(Technique.HIDDEN_SINGLE_BOX);
        Hint.Deduction naked = FixedPosition.singleAfterElimination(Technique.NAKED_SINGLE);

        assertThat(english.reason(hidden.step(), hidden.before()))
                .isEqualTo("In box 3, 7 fits only in r2c7. It was ruled out of r2c9 earlier.");
        assertThat(english.reason(naked.step(), naked.before()))
                .isEqualTo(
                        "The row, column and box of r1c8 already hold 1, 3, 4, 5, 6, 7 and 8. Earlier steps ruled out 9 in r1c8, which leaves 2.");
    }

    @Test
    void aChainNamesItsEnds() {
        assertThat(reason(Technique.MIXED_CHAIN)).contains("true: r1c1 is 1, or r1c8 is 2.");
        assertThat(reason(Technique.W_WING)).startsWith("r1c1 and r4c9 are each 5 or 9.");
        assertThat(reason(Technique.Y_CYCLE)).contains("Either r2c9 is 4 or r6c9 is 4, but not both");
    }

    @Test
    void setsGoByLettersInTheReasonAndInTheLinks() {
        assertThat(reason(Technique.ALS_XZ))
                .startsWith("Set A is r2c3 and r6c3, with the digits 1, 7 and 8. Set B is r3c1 and r3c9,")
                .contains("cannot both have 7", "lie in box 1", "without it needs 1.");
        assertThat(english.links(step(Technique.ALS_XZ)))
                .endsWith("Then r3c9 is 1: set B needs all of its other digits.");
    }

    @Test
    void aRectangleSaysWhyAMissingNoteOrAFilledCornerIsNoObstacle() {
        assertThat(reason(Technique.INCOMPLETE_RECTANGLE)).contains("Ruling out 7 in r8c3 earlier changed none");
        assertThat(reason(Technique.HIDDEN_RECTANGLE)).doesNotContain("Ruling out");
        assertThat(reason(Technique.AVOIDABLE_RECTANGLE))
                .startsWith("r6c1, r6c3 and r7c3 are filled in, but are not givens. With 2 in r7c1,");
    }

    @Test
    void theLastLinkSaysThatItClosesALoopOrContradictsTheChain() {
        assertThat(english.links(step(Technique.Y_CYCLE)))
                .last()
                .asString()
                .endsWith("r2c9 is not 4. That is where the chain began, so it is a loop.");
        assertThat(english.links(step(Technique.NISHIO)))
                .last()
                .asString()
                .startsWith("Then r9c7 is 7")
                .contains("also says that r9c7 is not 7");
    }

    @Test
    void suppositionsAreNotCountedAsLinks() {
        Step chain = step(Technique.THREE_STRONG_LINKS);
        Step threeCases = step(Technique.HOUSE_FORCING_CHAIN);

        assertThat(linkNumbers(chain)).containsExactly(0, 1, 2, 3, 4, 5);
        assertThat(linkNumbers(threeCases)).filteredOn(number -> number == 0).hasSize(3);
        assertThat(linkNumbers(threeCases)).endsWith(english.links(threeCases).size() - 3);
        assertThat(linkNumbers(step(Technique.X_WING))).isEmpty();
    }

    @Test
    void housesAndCellsCarryTheirTonesInBothLanguages() {
        FixedPosition position = FixedPosition.of(Technique.DIRECT_POINTING);

        assertThat(keyWords(english, position))
                .containsExactly(
                        "HOUSE box 7",
                        "PATTERN r7c3",
                        "PATTERN r8c3",
                        "TRUE column 3",
                        "REMOVED r4c3",
                        "HOUSE box 4",
                        "TRUE r4c1");
        assertThat(keyWords(russian, position))
                .containsExactly(
                        "HOUSE блоке 7",
                        "PATTERN r7c3",
                        "PATTERN r8c3",
                        "TRUE столбце 3",
                        "REMOVED r4c3",
                        "HOUSE блоке 4",
                        "TRUE r4c1");
    }

    @ParameterizedTest
    @EnumSource
    void theSpansOfATextJoinToTheText(Language language) {
        StepText words = new StepText(new Messages(language));
        for (FixedPosition position : FixedPosition.all()) {
            Step step = position.step();
            List<String> texts = new ArrayList<>(words.links(step));
            texts.addAll(List.of(words.where(step), words.reason(step, position.candidates()), words.conclusion(step)));

            assertThat(texts)
                    .allMatch(text -> words.spans(step, text).stream()
                            .map(Span::words)
                            .collect(joining())
                            .equals(text));
        }
    }

    @Test
    void aKillersArithmeticIsWrittenOut() {
        Grid box = Grid.parse(
                "killer:" + ".".repeat(81) + ":AAB......CCB......DEE......D" + ".".repeat(53) + ":9,13,9,9,11");
        Candidates start = Candidates.of(box);
        Step innie = Logic.instances(Technique.RULE_OF_45, start).get(0);
        Step combinations = Logic.instances(Technique.CAGE_COMBINATIONS, start).get(1);

        assertThat(english.full(innie, start))
                .isEqualTo(
                        "The digits in box 1 add up to 45. The cages at r1c1, r1c3, r2c1 and r3c2 make 9 + 13 + 9 + 11 = 42. The rest goes in r3c1: 45 − 42 = 3. So r3c1 is 3.");
        assertThat(russian.reason(innie, start)).endsWith("Остаток приходится на r3c1: 45 − 42 = 3.");
        assertThat(english.reason(combinations, start))
                .startsWith("The cage at r1c3 adds up to 13.")
                .endsWith("are 4+9, 5+8 and 6+7.");
    }

    @ParameterizedTest
    @CsvSource({
        "JIGSAW, in the region of r, в фигуре с клеткой r",
        "DIAGONAL, on the diagonal from r, на диагонали от r",
        "WINDOKU, in the window of r, в окне с клеткой r",
        "KILLER, the cage at r, рамки r"
    })
    void aReasonNamesTheBoardsOwnHouses(Preset preset, String inEnglish, String inRussian) {
        List<String> texts = new ArrayList<>();
        for (int seed = 1; seed <= 4; seed++) {
            Candidates before = Candidates.of(Samples.of(preset, seed).givens());
            for (Step step : Logic.solve(before.grid()).steps()) {
                texts.add(english.name(step) + " " + english.full(step, before) + " " + russian.name(step) + " "
                        + russian.full(step, before));
                before = step.applyTo(before);
            }
        }

        assertThat(String.join(" ", texts))
                .containsIgnoringCase(inEnglish)
                .containsIgnoringCase(inRussian)
                .doesNotContain("[", "{")
                .matches(
                        all -> preset != Preset.JIGSAW || !(all.contains("box") || all.contains(" блоке")),
                        "a jigsaw has no boxes");
    }

    @Test
    void aPatternWithANameIsToldAsThatPattern() {
        assertThat(reason(Technique.SKYSCRAPER)).contains("towers").doesNotContain("link");
        assertThat(english.links(step(Technique.SKYSCRAPER))).isEmpty();
    }

    @Test
    void upToHardThePlainWordsNameNoCell() {
        for (FixedPosition position : FixedPosition.all()) {
            Step step = position.step();
            for (StepText voice : step.rating().tenths() <= Difficulty.HARD.highestTenths()
                    ? List.of(english, russian)
                    : List.<StepText>of()) {
                StepText plain = voice.plainly(step);
                for (String sentence : List.of(
                        plain.whereExactly(step), plain.reason(step, position.candidates()), plain.conclusion(step))) {
                    assertThat(plain.spans(step, sentence))
                            .noneMatch(span -> span.words().matches(".*(r\\dc\\d|[<>{\\[]).*"))
                            .anyMatch(span -> span.tone() != Span.Tone.PLAIN);
                }
            }
        }
    }

    @Test
    void aSingleThatTheSumsGiveDoesNotListEveryDigit() {
        Candidates read = Candidates.of(Grid.parse("9x9:" + ".".repeat(81) + ":cage=17@r1c1r1c2"))
                .readingClues()
                .without(List.of(new Candidate(Cell.at(0, 0), 8)));

        assertThat(english.reason(Logic.instances(Technique.NAKED_SINGLE, read).get(0), read))
                .isEqualTo(
                        "The sum of its cage allows only 8 or 9 in r1c1. Earlier steps ruled out 8 in r1c1, which leaves 9.");
    }

    @Test
    void onlyTheConclusionBeginsWithSo() {
        for (FixedPosition position : FixedPosition.all()) {
            Step step = position.step();

            assertThat(english.full(step, position.candidates())).containsOnlyOnce("So ");
            assertThat(russian.full(step, position.candidates())).containsOnlyOnce("Значит");
        }
    }

    /** A hint shows an idea by itself, so it cannot rely on words that only the help explains. */
    @ParameterizedTest
    @EnumSource
    void anIdeaUsesNoJargon(Technique technique) {
        assertThat(english.idea(technique)).doesNotContainPattern("\\b(houses?|sees|swap parts)\\b");
        assertThat(russian.idea(technique)).doesNotContainPattern("област|вид[ия]т");
    }

    private static Step step(Technique technique) {
        return FixedPosition.of(technique).step();
    }

    private String reason(Technique technique) {
        return english.reason(step(technique), FixedPosition.of(technique).candidates());
    }

    private List<Integer> linkNumbers(Step step) {
        return english.lines(step).stream().map(ChainLine::number).toList();
    }

    private static List<String> keyWords(StepText words, FixedPosition position) {
        return words.spans(position.step(), words.reason(position.step(), position.candidates())).stream()
                .filter(span -> span.tone() != Tone.PLAIN)
                .map(span -> span.tone() + " " + span.words())
                .toList();
    }
}
