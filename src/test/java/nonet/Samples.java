package nonet;

import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Preset;
import nonet.engine.grid.Rules;
import nonet.engine.logic.Difficulty;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.game.Event;
import nonet.game.Game;
import nonet.game.GameClock;
import nonet.game.GameRecord;
import nonet.game.Kind;
import nonet.game.MarkMove;
import nonet.game.Mode;
import nonet.game.Move;
import nonet.game.NoteLink;
import nonet.game.Position;

/** Puzzles and moves for the tests, all from this project's generator. */
public final class Samples {
    public static final Puzzle EASY = Generator.generate(Difficulty.EASY, 1);
    public static final Puzzle EXPERT = Generator.generate(Difficulty.EXPERT, 1);

    /** The easy puzzle with too few givens, and with a given that clashes. */
    public static final Grid SEVERAL = EASY.givens()
            .without(Rules.CLASSIC
                    .rows()
                    .get(0)
                    .cells()
                    .union(Rules.CLASSIC.rows().get(1).cells()));

    public static final Grid NONE =
            EASY.solution().with(Cell.of(0), EASY.solution().get(Cell.of(1)));

    /** A diagonal puzzle, dug as far as it would go, that needs a trial after some twenty steps. */
    public static final Grid NEEDS_TRIAL =
            Grid.parse("diagonal:......4...564..2.7.....2.9..8.....6...7..4...4.....9.3....3...16.5...............");

    /** For property tests: the presets of up to nine rows, whose puzzles are quick to make. */
    public static final class Presets implements ArbitrarySupplier<Preset> {
        @Override
        public Arbitrary<Preset> get() {
            return Arbitraries.of(
                    Preset.OFFERED.stream().filter(preset -> preset.size() <= 9).toList());
        }
    }

    private Samples() {}

    public static Rules killer(List<Clue> cages) {
        return Rules.of(Design.of(9).with(cages));
    }

    /** The position whose digits and notes are the candidates'. */
    public static Position withNotes(Grid givens, Candidates candidates) {
        Position position = Position.of(givens, candidates.grid());
        for (Cell cell : candidates.grid().cellsWith(0)) {
            position = new Move.Annotate(cell, candidates.get(cell), DigitSet.NONE).applyTo(position);
        }
        return position;
    }

    /** Lets the time pass as it does in play, with the clock read every second. */
    public static void pass(AtomicLong now, GameClock clock, long millis) {
        for (long left = millis; left > 0; left -= 1000) {
            now.addAndGet(Math.min(left, 1000));
            clock.millis();
        }
    }

    /** Enters the right digit in every blank. */
    public static Game won(GameRecord record) {
        Game game = new Game(record, () -> 0);
        game.position()
                .grid()
                .cellsWith(0)
                .forEach(
                        cell -> game.play(enter(cell, record.puzzle().solution().get(cell))));
        return game;
    }

    public static Puzzle anyLevel(long seed) {
        return Generator.generate(Difficulty.values()[Math.floorMod(seed, Difficulty.values().length)], seed);
    }

    /** A puzzle of one of the preset's levels, chosen by the seed. */
    public static Puzzle of(Preset preset, long seed) {
        List<Kind> kinds = Kind.offered(preset);
        return kinds.get(Math.floorMod(seed, kinds.size())).generate(seed);
    }

    public static Move enter(Cell cell, int digit) {
        return Move.write(Mode.DIGIT, CellSet.of(cell), digit, true);
    }

    public static Move note(Cell cell, int digit) {
        return Move.write(Mode.NOTE, CellSet.of(cell), digit, true);
    }

    /** Any kind of move, on cells close enough together to affect each other. */
    public static Move randomMove(Random random) {
        Cell cell = Cell.of(random.nextInt(27));
        CellSet cells = random.nextInt(4) == 0 ? CellSet.of(cell, Cell.of(random.nextInt(81))) : CellSet.of(cell);
        return switch (random.nextInt(24)) {
            case 0 -> new Move.FillNotes();
            case 1 -> random.nextInt(4) == 0 ? new Move.Restart() : new Move.Erase(cells, true);
            case 2, 3 -> new Move.Erase(cells, false);
            case 4 -> new Move.Annotate(cell, new DigitSet(random.nextInt(512)), new DigitSet(random.nextInt(512)));
            case 5 -> new Move.Batch(List.of(randomMove(random), randomMove(random)));
            case 6, 7, 8, 9 -> randomMark(random, cells);
            default -> Move.write(Mode.values()[random.nextInt(4)], cells, 1 + random.nextInt(9), random.nextBoolean());
        };
    }

    /** Links are drawn among so few candidates that they meet. */
    private static Move randomMark(Random random, CellSet cells) {
        NoteLink link = new NoteLink(
                new Candidate(Cell.of(random.nextInt(2)), 1),
                new Candidate(Cell.of(random.nextInt(2)), 2),
                random.nextBoolean());
        return switch (random.nextInt(5)) {
            case 0 -> new MarkMove.ColourCells(cells, 1 + random.nextInt(9));
            case 1 -> new MarkMove.ColourCandidates(cells, 1 + random.nextInt(9), random.nextInt(10));
            case 2 -> new MarkMove.Link(link);
            case 3 -> new MarkMove.Unlink(link);
            default -> new MarkMove.Unmark(cells);
        };
    }

    public static Game randomGame(String id, long seed, int events) {
        return randomGame(id, EXPERT, seed, events);
    }

    /** A game of the puzzle after so many random moves, undos, redos, hints and bookmarks. */
    public static Game randomGame(String id, Puzzle puzzle, long seed, int events) {
        Random random = new Random(seed);
        AtomicLong now = new AtomicLong();
        Game game = new Game(GameRecord.fresh(id, puzzle, seed % 2 == 0 ? LocalDate.of(2026, 12, 25) : null), now::get);
        game.clock().setRunning(true);
        for (int event = 0; event < events; event++) {
            now.addAndGet(random.nextInt(5000));
            if (random.nextInt(4) == 0) {
                game.act(Event.Kind.values()[1 + random.nextInt(Event.Kind.values().length - 1)]);
            } else {
                game.play(randomMove(random));
            }
        }
        return game;
    }
}
