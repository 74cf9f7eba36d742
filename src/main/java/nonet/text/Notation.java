package nonet.text;

import static java.util.stream.Collectors.joining;
import static nonet.text.Shorthand.cells;
import static nonet.text.Shorthand.houses;
import static nonet.text.Shorthand.node;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.CellSet;
import nonet.engine.grid.DigitSet;
import nonet.engine.logic.AlmostLockedSet;
import nonet.engine.logic.Inference;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.ProofLine;

/** A pattern on one line, as the forums write it: whatever is a chain in {@link Eureka} notation. */
public final class Notation implements Pattern.Visitor<String> {
    private final Candidates before;

    private Notation(Candidates before) {
        this.before = before;
    }

    /** The pattern alone, without its name or its result. */
    public static String of(Pattern pattern, Candidates before) {
        return pattern.accept(new Notation(before));
    }

    @Override
    public String subset(Pattern.Subset subset) {
        return node(subset.digits(), subset.cells()) + " in " + houses(subset.houses());
    }

    @Override
    public String lone(Pattern.Lone lone) {
        return node(lone.digits(), lone.cells());
    }

    @Override
    public String direct(Pattern.Direct direct) {
        return direct.cause().accept(this) + ", then " + subset(direct.single());
    }

    /** The base houses, a backslash and the covers, and then the fins after an "f". */
    @Override
    public String fish(Pattern.Fish fish) {
        if (fish.covers().isEmpty()) {
            return node(fish.digits(), fish.cells()) + " in " + houses(fish.houses());
        }
        return "(" + fish.digit() + ")" + houses(fish.houses()) + "\\" + houses(fish.covers())
                + (fish.fins().isEmpty() ? "" : " f" + cells(fish.fins()));
    }

    /** The pivot of an XYZ-Wing makes an almost locked set with the second pincer. */
    @Override
    public String wing(Pattern.Wing wing) {
        DigitSet shared = DigitSet.of(wing.digit());
        DigitSet first = before.get(wing.first()).minus(shared);
        DigitSet second = before.get(wing.second()).minus(shared);
        Eureka chain = new Eureka(shared, CellSet.of(wing.first())).strong(first, CellSet.of(wing.first()));
        if (before.get(wing.pivot()).contains(wing.digit())) {
            CellSet set = CellSet.of(wing.pivot(), wing.second());
            return chain.weak(first, set).strong(second.union(shared), set).toString();
        }
        return chain.weak(first, CellSet.of(wing.pivot()))
                .strong(second, CellSet.of(wing.pivot()))
                .weak(second, CellSet.of(wing.second()))
                .strong(shared, CellSet.of(wing.second()))
                .toString();
    }

    @Override
    public String almostLocked(Pattern.AlmostLocked wing) {
        CellSet partner = CellSet.of(wing.partner());
        DigitSet link = DigitSet.of(wing.links().first());
        Eureka chain = new Eureka(before.get(wing.partner()).minus(link), partner)
                .strong(link, partner)
                .weak(link, wing.set())
                .strong(wing.digits().minus(link), wing.set());
        return wing.links().size() > 1 ? chain.loop() : chain.toString();
    }

    /** The deadly cells, the candidates of which one must be true, and the subset that works with them. */
    @Override
    public String deadly(Pattern.Deadly deadly) {
        Pattern.Subset subset = deadly.subset();
        return (deadly.isBug() ? "BUG" : node(deadly.digits(), deadly.cells())) + " + "
                + String.join(" | ", Shorthand.nodes(deadly.escapes()))
                + (subset == null ? "" : " with " + subset(subset));
    }

    @Override
    public String exclusion(Pattern.Exclusion exclusion) {
        return cells(exclusion.base()) + " with "
                + exclusion.cells().minus(exclusion.base()).toList().stream()
                        .map(cell -> node(before.get(cell), CellSet.of(cell)))
                        .collect(joining(", "));
    }

    @Override
    public String chain(Pattern.Chain chain) {
        Eureka written = inLine(chain.inferences());
        return chain.closed() ? written.loop() : written.toString();
    }

    /** The cases stand between double bars, as in a kraken. */
    @Override
    public String forcing(Pattern.Forcing forcing) {
        return cases(forcing).stream().map(EurekaNet::write).collect(joining(" || "))
                + forcing.contradiction()
                        .map(both -> "; contradiction in " + node(DigitSet.of(both.digit()), CellSet.of(both.cell())))
                        .orElse("");
    }

    @Override
    public String caged(Pattern.Caged caged) {
        return houses(caged.houses()) + ", " + cells(caged.cells()) + " = " + caged.total() + " "
                + caged.combinations().stream().map(DigitSet::toString).collect(joining("/", "{", "}"));
    }

    @Override
    public String leftover(Pattern.Leftover leftover) {
        String sum = leftover.outside().isEmpty()
                ? "innies " + cells(leftover.inside()) + " = " + leftover.total()
                : leftover.inside().isEmpty()
                        ? "outies " + cells(leftover.outside()) + " = " + -leftover.total()
                        : "innies " + cells(leftover.inside()) + " - outies " + cells(leftover.outside()) + " = "
                                + leftover.total();
        return houses(leftover.houses()) + " " + sum;
    }

    /** A branch stands in brackets and ends in "!". What it refutes follows it with a minus. */
    @Override
    public String proof(Pattern.Proof proof) {
        StringBuilder written = new StringBuilder();
        for (ProofLine line : proof.lines()) {
            String claim = line.digits().isEmpty() ? cells(line.cells()) : node(line.digits(), line.cells());
            written.append(
                    switch (line.kind()) {
                        case SUPPOSED -> " [" + claim;
                        case FORCED -> " " + claim;
                        case UNFIT, REFUTED -> " -" + claim;
                        case IMPASSE -> " " + claim + "!]";
                    });
        }
        return written.toString().strip();
    }

    @Override
    public String rectangle(Pattern.Rectangle rectangle) {
        return node(rectangle.digits(), rectangle.cells()) + " with " + rectangle.digit() + " locked in "
                + rectangle.houses().stream()
                        .map(house -> houses(List.of(house)))
                        .collect(joining(" and "));
    }

    /** Opposite colours stand either side of a slash. */
    @Override
    public String colouring(Pattern.Colouring colouring) {
        List<CellSet> colours = colouring.colours();
        List<String> clusters = new ArrayList<>();
        for (int first = 0; first < colours.size(); first += 2) {
            clusters.add(node(colouring.digits(), colours.get(first)) + " / " + cells(colours.get(first + 1)));
        }
        return String.join(" and ", clusters);
    }

    @Override
    public String sueDeCoq(Pattern.SueDeCoq pattern) {
        DigitSet digits = pattern.crossing().toList().stream().map(before::get).reduce(DigitSet.NONE, DigitSet::union);
        return node(digits, pattern.crossing()) + " with "
                + Stream.of(pattern.line(), pattern.box())
                        .map(side -> node(side.digits(), side.cells()) + " in " + houses(List.of(side.house())))
                        .collect(joining(" and "));
    }

    @Override
    public String blossom(Pattern.Blossom blossom) {
        return cases(blossom).stream().map(petal -> inLine(petal).toString()).collect(joining(" || "));
    }

    /** Links that each follow from the one before. An almost locked set is written whole: what it loses, and all it then needs. */
    private static Eureka inLine(List<Inference> links) {
        Eureka written = new Eureka(digitsAt(links, 0), cellsAt(links, 0));
        for (int index = 1; index < links.size(); index++) {
            if (links.get(index).claim().holds()) {
                written.strong(digitsAt(links, index), cellsAt(links, index));
            } else {
                written.weak(digitsAt(links, index), cellsAt(links, index));
            }
        }
        return written;
    }

    private static DigitSet digitsAt(List<Inference> links, int index) {
        Inference link = links.get(index);
        AlmostLockedSet set = link.set();
        return set == null
                ? DigitSet.of(link.claim().digit())
                : set.digits().without(link.causes().get(0).digit());
    }

    private static CellSet cellsAt(List<Inference> links, int index) {
        // The set is named by the link that leaves it.
        boolean entering = !links.get(index).claim().holds() && index + 1 < links.size();
        AlmostLockedSet set = links.get(entering ? index + 1 : index).set();
        return set == null ? links.get(index).claim().cells() : set.cells();
    }

    /** The inferences of each assumption. */
    private static List<List<Inference>> cases(Pattern pattern) {
        List<List<Inference>> cases = new ArrayList<>();
        for (Inference link : pattern.inferences()) {
            if (link.causes().isEmpty()) {
                cases.add(new ArrayList<>());
            }
            cases.get(cases.size() - 1).add(link);
        }
        return cases;
    }
}
