package nonet;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import nonet.engine.grid.Preset;
import nonet.engine.rule.RuleType;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter().importPath("target/classes");

    private static final List<String> ORDER = Stream.of(
                    "ids",
                    "engine.cell",
                    "engine.rule",
                    "engine.grid",
                    "engine.solve",
                    "engine.logic",
                    "engine.generate",
                    "game",
                    "progress",
                    "learn",
                    "format",
                    "picture",
                    "storage",
                    "text",
                    "render",
                    "ui",
                    "cli")
            .map(name -> "nonet." + name + "..")
            .toList();

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        for (int index = 0; index < ORDER.size() - 1; index++) {
            forbid(ORDER.subList(index, index + 1), ORDER.subList(index + 1, ORDER.size()));
        }
    }

    @Test
    void theFrontEndsKnowNothingOfEachOther() {
        forbid(List.of("nonet.cli.."), List.of("nonet.ui.."));
    }

    @Test
    void onlyPicturesAndDrawingUseAwtAndOnlyTheWindowUsesSwing() {
        List<String> plain = ORDER.subList(0, ORDER.indexOf("nonet.render..")).stream()
                .filter(name -> !name.equals("nonet.picture.."))
                .toList();
        forbid(plain, List.of("java.awt..", "javax.swing.."));
        forbid(List.of("nonet.picture..", "nonet.render..", "nonet.cli.."), List.of("javax.swing.."));
    }

    @Test
    void tellingAPictureFromTextLoadsNoImageLibrary() {
        classes()
                .that()
                .haveNameMatching("nonet.picture.PictureFormat.*")
                .should()
                .onlyDependOnClassesThat()
                .haveNameMatching("(\\[L)?(java.(lang|util|nio)|nonet.picture.PictureFormat).*|\\[?[BI]")
                .check(CODE);
    }

    @Test
    void thePartsOfTheWindowHaveNoCycles() {
        slices().matching("nonet.ui.(*)..").should().beFreeOfCycles().check(CODE);
    }

    /** All other code goes by a design's data and its primitives, and so works for a rule that it has never heard of. Classic is the default. */
    @Test
    void onlyPresetsNamedIdeasAndFormatsAskWhichBoardOrRuleItIs() {
        String presets = "engine.grid.Preset|engine.generate.(Plan|Cages|ClueSetter)|learn.Achievement|progress.Daily";
        String ideasAndShapes =
                "engine.logic.(Technique|ClueSteps|LockedCandidates)|engine.generate.(ClueShapes|LaidClue)";
        String formats =
                "engine.rule.(RuleType|NegativeRule)|engine.grid.PuzzleLine|format.\\w+|storage.DraftFormat|ui.model.Setting|picture.(Cage|House)Reader";
        Set<String> everybodys = Set.of("CLASSIC", "OTHER", "OFFERED", "MIXABLE", "STARTERS");
        noClasses()
                .that()
                .haveNameNotMatching("nonet.(" + presets + "|" + ideasAndShapes + "|" + formats + ")(\\$.*)?")
                .should()
                .accessFieldWhere(DescribedPredicate.describe(
                        "it is one preset or one type of rule",
                        (JavaFieldAccess access) -> (access.getTargetOwner().isEquivalentTo(Preset.class)
                                        || access.getTargetOwner().isEquivalentTo(RuleType.class))
                                && !everybodys.contains(access.getName())))
                .check(CODE);
    }

    @Test
    void theWindowsStateKnowsNoWidget() {
        forbid(List.of("nonet.ui.model.."), List.of("nonet.ui.kit..", "nonet.ui.board..", "nonet.ui.shell.."));
    }

    @Test
    void staticFieldsAreFinal() {
        fields().that().areStatic().should().beFinal().check(CODE);
    }

    private static void forbid(List<String> users, List<String> used) {
        noClasses()
                .that()
                .resideInAnyPackage(users.toArray(String[]::new))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used.toArray(String[]::new))
                .check(CODE);
    }
}
