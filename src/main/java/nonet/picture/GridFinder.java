package nonet.picture;

import boofcv.alg.filter.misc.AverageDownSampleOps;
import boofcv.struct.image.GrayU8;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nonet.picture.PictureException.Problem;
import org.jspecify.annotations.Nullable;

/** Looks for the boards in a picture, with one mask and at one size after another. */
final class GridFinder {
    /**
     * @param board the largest board that has all its lines
     * @param boards every board that has all its lines, whatever its size
     * @param guesses other places where a board may be, which count only if their digits make a puzzle
     * @param problem what to say if there is no board
     */
    record Finds(Optional<Mesh> board, List<Mesh> boards, List<Mesh> guesses, Problem problem) {}

    /** The square roots of the areas to which the picture is shrunk: the usual case, a small grid, heavy blur. */
    private static final int[] SIZES = {640, 1200, 360, 2100};

    private static final int SMALLEST_PICTURE = 60;
    private static final int LATTICES_TO_TRY = 12;
    private static final int MOST_GUESSES = 3;

    /** With fewer tiles than this, much of the mesh is guessed, and another mask may do better. */
    private static final int GOOD_SUPPORT = 60;

    private final GrayU8 picture;
    private final List<Mesh> boards = new ArrayList<>();
    private final List<Mesh> guesses = new ArrayList<>();
    private final List<Mesh> small = new ArrayList<>();
    private @Nullable Mesh board;
    private double boardArea;
    private int boardSupport;
    private Problem problem = Problem.NO_GRID;
    private double problemArea;

    private GridFinder(GrayU8 picture) {
        this.picture = picture;
    }

    static Finds find(GrayU8 picture, Progress progress) {
        return new GridFinder(picture).search(progress);
    }

    private Finds search(Progress progress) {
        List<Double> scales = scales();
        for (int index = 0; index < scales.size() && !isDone(); index++) {
            GrayU8 shrunk = shrunk(scales.get(index));
            for (Mask mask : Mask.values()) {
                if (!isDone() || boardSupport < GOOD_SUPPORT) {
                    progress.reach((index + (double) mask.ordinal() / Mask.values().length) / scales.size());
                    List<Square> tiles = Square.in(mask.paper(shrunk), scales.get(index));
                    examineLattices(tiles);
                    if (index == 0 && board == null) {
                        examineLoneBox(tiles);
                    }
                }
            }
        }
        Predicate<Mesh> isLarge = guess -> guess.area() > 0.5 * Math.max(boardArea, problemArea);
        Stream<Mesh> likely = guesses.stream()
                .filter(isLarge)
                .filter(guess -> board == null || !guess.isAt(board))
                .limit(MOST_GUESSES);
        Stream<Mesh> apart = small.stream().filter(isLarge).limit(LATTICES_TO_TRY);
        return new Finds(
                Optional.ofNullable(board),
                List.copyOf(boards),
                Stream.concat(likely, apart).toList(),
                problem);
    }

    /** A small board beside a large grid may be yesterday's solution, so the large one gets every chance first. */
    private boolean isDone() {
        return board != null && boardArea > 0.6 * problemArea;
    }

    private void examineLattices(List<Square> tiles) {
        for (Lattice lattice :
                Lattice.among(tiles).stream().limit(LATTICES_TO_TRY).toList()) {
            follow(lattice).ifPresent(tracer -> judge(tracer, lattice.size()));
            // Anything can be divided into nine, so a board that is found by its boxes is only ever a guess.
            lattice.asBoxes().ifPresent(this::follow);
        }
    }

    /** On a board with no border and with thin lines that do not meet, only the middle box is closed. */
    private void examineLoneBox(List<Square> tiles) {
        double most = Math.min(picture.width, picture.height) / 2.8;
        tiles.stream()
                .filter(tile -> tile.area() < most * most && tile.area() > most * most / 12)
                .max(Comparator.comparingDouble(Square::area))
                .ifPresent(tile -> follow(Lattice.ofBox(tile)));
    }

    /** Follows the lines from a lattice that is large enough to matter, and keeps the guesses that they give. */
    private Optional<LineTracer> follow(Lattice lattice) {
        Optional<Mesh> mesh = lattice.area() > boardArea / 5 ? lattice.mesh() : Optional.empty();
        if (mesh.isEmpty()) {
            return Optional.empty();
        }
        LineTracer tracer = new LineTracer(picture, mesh.get(), lattice.spareColumns(), lattice.spareRows());
        tracer.guesses().forEach(guess -> keep(guess, guesses));
        return Optional.of(tracer);
    }

    private static void keep(Mesh mesh, List<Mesh> known) {
        if (known.stream().noneMatch(mesh::isAt)) {
            known.add(mesh);
        }
    }

    /** The support is the number of tiles that the tracer rests on. */
    private void judge(LineTracer tracer, int support) {
        tracer.smallBoard().ifPresent(mesh -> keep(mesh, small));
        Mesh found = tracer.board().orElse(null);
        Stream.concat(Stream.ofNullable(found), tracer.boxedBoards().stream()).forEach(each -> keep(each, boards));
        if (found == null) {
            if (tracer.area() > problemArea && tracer.problem() != Problem.NO_GRID) {
                problem = tracer.problem();
                problemArea = tracer.area();
            }
        } else if (found.area() > 1.2 * boardArea || (found.area() > boardArea / 1.2 && support > boardSupport)) {
            board = found;
            boardArea = found.area();
            boardSupport = support;
        }
    }

    private List<Double> scales() {
        List<Double> scales = new ArrayList<>();
        for (int size : SIZES) {
            double wanted = Math.sqrt((double) picture.width * picture.height) / size;
            double scale = wanted < 1.25 ? 1 : wanted;
            if (!scales.contains(scale) && Math.min(picture.width, picture.height) / scale >= SMALLEST_PICTURE) {
                scales.add(scale);
            }
        }
        return scales;
    }

    private GrayU8 shrunk(double scale) {
        if (scale == 1) {
            return picture;
        }
        GrayU8 small = new GrayU8((int) Math.round(picture.width / scale), (int) Math.round(picture.height / scale));
        AverageDownSampleOps.down(picture, small);
        return small;
    }
}
