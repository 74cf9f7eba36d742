package nonet.picture;

import boofcv.struct.image.GrayU8;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.Layout;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Rules;
import nonet.engine.grid.RulesException;
import nonet.engine.rule.Clue;
import nonet.engine.rule.Design;
import nonet.game.DraftBoard;
import nonet.picture.GivenDetector.Split;
import nonet.picture.PictureException.Problem;

/** Reads the board that lies under one mesh: its rules, its digits, and who wrote them. */
final class BoardReader {
    /** So many edges with a dot, a sign or a line across them are a rule. On a proper puzzle, or in a photo, it takes more. */
    private static final int FEWEST_MARKS = 3;

    private final Planes picture;
    private final GrayU8 grey;
    private final ReadingResolver resolver = new ReadingResolver();
    private final Map<Model, Network> networks = new EnumMap<>(Model.class);

    BoardReader(Planes picture, GrayU8 grey) {
        this.picture = picture;
        this.grey = grey;
    }

    boolean isProper(Reading reading) {
        return rulesOf(reading.board().design())
                .filter(rules -> resolver.isProper(reading.givens().under(rules)))
                .isPresent();
    }

    Reading read(Mesh mesh) throws PictureException {
        if (!outside(mesh, 0.05).isEmpty()) {
            throw new PictureException(Problem.CUT_OFF);
        }
        Board taken = Board.of(picture, mesh);
        Map<Cell, CellColours> looks = taken.looks();
        boolean onScreen = Lighting.isScreenshot(looks);
        boolean evened = !onScreen && Lighting.hasDarkInk(looks);
        Board even = evened ? Lighting.evened(taken) : taken;
        CellScores scores = CellScores.upright(even, network(Model.DIGITS));
        int turns = scores.chances().likeliest().filled().size() < even.size() && !onScreen
                ? turnsBySums(even)
                : scores.turns();
        scores = turns == scores.turns() ? scores : new CellScores(even.turned(turns), turns, network(Model.DIGITS));
        Board upright = taken.turned(turns);
        Board lit = even.turned(turns);

        CageScores edges = new CageScores(lit, network(Model.CAGES));
        Map<Cell, CellColours> tints = turns == 0 ? looks : upright.looks();
        HouseReader houses = new HouseReader(upright, tints);
        CageReader cageReader = new CageReader(edges, Layout.boxes(lit.size()));
        Optional<CageReader.Cages> cages = cageReader.read(houses);
        Design design = cages.map(CageReader.Cages::design)
                .orElseGet(() -> new Design(houses.layout(), List.of()))
                .with(houses.extraHouses().stream().map(Clue::switchOn).toList());
        Optional<Rules> rules = rulesOf(design);

        BoardDigits digits = digits(
                lit,
                evened ? lit.looks() : tints,
                scores.chances().under(rules.orElse(Rules.plain(lit.size()))),
                onScreen);
        if (design.clues().isEmpty()
                && digits.givens().filled().isEmpty()
                && digits.entries().filled().isEmpty()) {
            throw new PictureException(Problem.EMPTY_GRID);
        }
        CellSet doubtful = digits.doubtful()
                .union(outside(mesh.turned(turns), 0.28))
                .union(cages.map(CageReader.Cages::doubtful).orElse(CellSet.NONE));
        CellSet written = digits.givens().filled().union(digits.entries().filled());
        if (!onScreen && cages.isEmpty()) {
            doubtful = doubtful.union(OccludedCells.cells(upright).minus(written));
        }
        Grid all = digits.givens().under(Rules.plain(lit.size()));
        for (Cell cell : digits.entries().filled()) {
            all = all.with(cell, digits.entries().get(cell));
        }
        Reading reading = new Reading(
                new DraftBoard(design, all, digits.entries().filled()),
                doubtful,
                Optional.empty(),
                upright.colours().toImage());
        boolean proper = isProper(reading);
        boolean someCages = cages.isEmpty() && !proper && cageReader.seesSomeCages();
        int fewest = FEWEST_MARKS * (proper ? 2 : 1) * (onScreen ? 1 : 3);
        return someCages || countMarks(lit, edges, onScreen && cages.isEmpty()) >= fewest
                ? reading.lacking(Problem.MARKS)
                : reading;
    }

    /** The edges with a dot or a sign. On a clean board, a line that crosses an edge can be seen too. */
    private static long countMarks(Board lit, CageScores edges, boolean clean) {
        return Layout.boxes(lit.size()).edges().stream()
                .filter(edge -> edges.marked(edge) > 0.95 || (clean && Crossings.isCrossed(lit.grey(), edge)))
                .count();
    }

    private BoardDigits digits(Board lit, Map<Cell, CellColours> looks, DigitOdds chances, boolean onScreen) {
        Handwriting handwriting =
                new Handwriting(new CellScores(lit, 0, network(Model.HANDWRITING)).chances(), chances, resolver);
        boolean flat = onScreen && Lighting.isFlat(looks);
        if (handwriting.isOnPage(flat)) {
            return handwriting.read(looks);
        }
        Grid seen = chances.likeliest();
        // The model of handwriting has seen no cages, and takes a digit beside a sum for a scribble.
        CellSet suspects = flat || seen.rules().hasArithmetic() ? CellSet.NONE : handwriting.suspects();
        Split split = new GivenDetector(chances, looks, onScreen, resolver).split();
        if (!flat && split.entries().isEmpty() && handwriting.hasAdditions()) {
            return handwriting.read(looks);
        }
        Grid entries = seen.keeping(split.entries());
        Grid givens = resolver.settle(seen.without(split.entries()), lit.cells().minus(split.entries()), chances);
        return new BoardDigits(
                givens,
                entries,
                resolver.doubts(givens, entries, chances)
                        .union(split.doubtful())
                        .union(suspects));
    }

    /** A Killer may have no digits to tell which way up it was photographed. */
    private int turnsBySums(Board board) {
        double[] seen = IntStream.range(0, 4)
                .mapToDouble(turns -> new CageReader(
                                new CageScores(board.turned(turns), network(Model.CAGES)), Layout.boxes(board.size()))
                        .sumsSeen())
                .toArray();
        return IntStream.range(0, 4)
                .boxed()
                .max(Comparator.comparingDouble(turns -> seen[turns]))
                .orElseThrow();
    }

    private static Optional<Rules> rulesOf(Design design) {
        try {
            return Optional.of(Rules.of(design));
        } catch (RulesException misread) {
            return Optional.empty();
        }
    }

    private Network network(Model model) {
        return networks.computeIfAbsent(model, Network::load);
    }

    /** The cells of which the picture lacks a part that is within this many cells of the centre. */
    private CellSet outside(Mesh mesh, double reach) {
        int size = mesh.columns();
        return CellSet.rectangle(0, 0, size, size).filter(cell -> {
            double across = cell.column() + 0.5 + (cell.column() < size / 2 ? -reach : reach);
            double down = cell.row() + 0.5 + (cell.row() < size / 2 ? -reach : reach);
            return !mesh.isInside(grey, across, down);
        });
    }
}
