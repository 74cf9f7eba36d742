package nonet.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nonet.Samples;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.game.CellState;
import nonet.game.Event;
import nonet.game.Game;
import nonet.game.GameRecord;
import nonet.game.NoteLink;
import nonet.game.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameFormatTest {
    private static final Path MARKED = Path.of("src/test/resources/saved-v2/games/marked.json");

    @Test
    void theStoredMarkingMovesDoWhatTheyDid(@TempDir Path folder) throws IOException {
        Path copy = Files.copy(MARKED, folder.resolve("marked.json"));
        GameRecord record = new VersionedFile<>(copy, GameFormat.FORMAT, problem -> {})
                .read()
                .orElseThrow();
        Position position = new Game(record, () -> 0).position();
        Candidate first = new Candidate(Cell.of(0), 2);
        Candidate second = new Candidate(Cell.of(1), 2);

        assertThat(position.at(Cell.of(0)).colours()).containsExactly(2, 4);
        assertThat(position.at(Cell.of(5)).colours()).isEmpty();
        assertThat(position.marks().colours()).isEqualTo(Map.of(first, 9));
        assertThat(position.marks().links())
                .containsExactly(
                        new NoteLink(first, second, true), new NoteLink(second, new Candidate(Cell.of(3), 1), false));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{type: colour-cells, cells: [0], colour: 0}",
                "{type: colour-candidates, cells: [0], digit: 0, colour: 1}",
                "{type: colour-candidates, cells: [0], digit: 1, colour: 10}",
                "{type: link, from: {cell: 0, digit: 1}, to: {cell: 0, digit: 1}, strong: true}",
                "{type: link, from: {cell: 0, digit: 1}, to: {cell: 256, digit: 1}, strong: true}"
            })
    void anImpossibleMarkIsRefusedOnReadingAndNotWhenItIsDrawn(String move) {
        assertThatThrownBy(() -> MoveFormat.decode(JsonParser.parseString(move)))
                .isInstanceOfAny(IllegalArgumentException.class, IndexOutOfBoundsException.class);
    }

    @Property(tries = 60, seed = "1")
    void anySequenceOfMovesSurvivesSavingAndUndoesToTheStart(
            @ForAll(supplier = Samples.Presets.class) Preset preset, @ForAll long seed) throws IOException {
        Puzzle puzzle = Generator.generate(preset, Difficulty.EASY, seed);
        Game played = Samples.randomGame("g", puzzle, seed, 120);
        Path folder = Files.createTempDirectory("nonet");
        VersionedFile<GameRecord> file =
                new VersionedFile<>(folder.resolve("g.json"), GameFormat.FORMAT, problem -> {});
        file.write(played.toRecord());
        Game loaded = new Game(file.read().orElseThrow(), () -> 0);
        file.delete();
        Files.delete(folder);

        assertThat(loaded.toRecord()).isEqualTo(played.toRecord());
        for (Event.Kind direction : List.of(Event.Kind.REDO, Event.Kind.UNDO)) {
            do {
                assertThat(loaded.position()).isEqualTo(played.position());
                loaded.act(direction);
            } while (played.act(direction));
        }
        assertThat(loaded.position()).isEqualTo(Position.start(puzzle.givens()));
    }

    /** Version 1.1.0 wrote each game, and beside it the position that its moves lead to. */
    @ParameterizedTest
    @ValueSource(strings = {"classic", "killer", "jigsaw", "diagonal", "windoku", "6x6", "4x4"})
    void aReleasedGameOfEachBoardReplaysToTheSamePosition(String board, @TempDir Path folder) throws IOException {
        Path samples = Path.of("src/test/resources/saved-v2/boards");
        Path copy = Files.copy(samples.resolve(board + ".json"), folder.resolve("game.json"));
        GameRecord record = new VersionedFile<>(copy, GameFormat.FORMAT, problem -> {})
                .read()
                .orElseThrow();

        assertThat(describe(new Game(record, () -> 0).position()))
                .isEqualToNormalizingNewlines(Files.readString(samples.resolve(board + ".txt")));
    }

    private static String describe(Position position) {
        StringBuilder text = new StringBuilder(position.grid() + "\n");
        for (Cell cell : position.rules().cells()) {
            CellState state = position.at(cell);
            text.append(Stream.of(
                            cell,
                            state.entry(),
                            state.notes().shown(),
                            state.notes().swept(),
                            state.corners().shown(),
                            state.corners().swept(),
                            state.colours(),
                            state.struck())
                    .map(String::valueOf)
                    .collect(Collectors.joining("|")));
            text.append(cell.column() == position.rules().size() - 1 ? "\n" : " ");
        }
        List<String> colours = position.marks().colours().entrySet().stream()
                .map(String::valueOf)
                .sorted()
                .toList();
        List<String> links = position.marks().links().stream()
                .map(link -> link.from() + (link.strong() ? "=" : "-") + link.to())
                .toList();
        return text + "" + colours + "\n" + links + "\n";
    }
}
