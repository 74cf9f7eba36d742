package nonet.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import nonet.Samples;
import nonet.engine.generate.Generator;
import nonet.engine.generate.Puzzle;
import nonet.engine.grid.Variant;
import nonet.engine.logic.Difficulty;
import nonet.game.Event;
import nonet.game.Game;
import nonet.game.GameRecord;
import nonet.game.Position;

class GameFormatTest {
    @Property(tries = 60, seed = "1")
    void anySequenceOfMovesSurvivesSavingAndUndoesToTheStart(@ForAll Variant variant, @ForAll long seed)
            throws IOException {
        Puzzle puzzle = Generator.generate(variant, Difficulty.EASY, seed);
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
}
