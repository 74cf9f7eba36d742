package nonet.checks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Logic;
import nonet.engine.logic.SolvePath;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;

/** Lists every instance of every deduction in positions from the public sets in the folder given, and checks each. */
public final class ListedSteps {
    private static final int POSITIONS = 5_000;

    /** What one technique has listed so far. */
    private record Tally(Technique technique, LongAdder listed, LongAdder sound, LongAccumulator most) {
        Tally(Technique technique) {
            this(technique, new LongAdder(), new LongAdder(), new LongAccumulator(Math::max, 0));
        }

        void check(Candidates position, Grid solution) {
            List<Step> steps = Logic.instances(technique, position);
            listed.add(steps.size());
            most.accumulate(steps.size());
            for (Step step : steps) {
                if (Verdicts.isSound(step, solution)
                        && step.eliminations().stream().allMatch(position::contains)) {
                    sound.increment();
                } else {
                    System.out.println(step + " in " + position);
                }
            }
        }
    }

    private ListedSteps() {}

    public static void main(String[] arguments) throws IOException {
        List<Grid> puzzles = new ArrayList<>();
        for (String name : List.of("top1465.txt", "rated.tsv")) {
            for (String line : Files.readAllLines(Path.of(arguments[0], name))) {
                puzzles.add(Grid.parse(line.strip().split("\t", -1)[0]));
            }
        }
        List<Tally> tallies = Stream.of(Technique.values())
                .filter(technique -> technique.isDeduction() && technique.suits(Rules.CLASSIC))
                .map(Tally::new)
                .toList();
        IntStream.range(0, POSITIONS).parallel().forEach(index -> {
            SolvePath path = Logic.solve(puzzles.get(index % puzzles.size()));
            Candidates position = path.before(someStep(path, new Random(index)));
            Grid solution = path.before(path.steps().size()).grid();
            tallies.forEach(tally -> tally.check(position, solution));
        });
        Verdicts verdicts = new Verdicts();
        for (Tally tally : tallies) {
            // The rarest techniques may not turn up at all.
            verdicts.report(
                    tally.technique.id() + ": " + tally.sound + " of " + tally.listed + " sound, at most " + tally.most
                            + " in a position",
                    tally.sound.sum() == tally.listed.sum());
        }
        verdicts.all(
                "sound steps in " + POSITIONS + " positions",
                tallies.stream().mapToLong(tally -> tally.sound.sum()).sum(),
                tallies.stream().mapToLong(tally -> tally.listed.sum()).sum());
        verdicts.exit();
    }

    /** Any step up to the last elimination, after which only singles are left. */
    private static int someStep(SolvePath path, Random random) {
        int last = IntStream.range(0, path.steps().size())
                .filter(index -> !path.steps().get(index).eliminations().isEmpty())
                .max()
                .orElse(path.steps().size() - 1);
        return random.nextInt(last + 1);
    }
}
