package nonet.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Sum;
import nonet.engine.logic.AlmostLockedSet;
import nonet.engine.logic.Inference;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.ProofLine;
import nonet.ids.Ids;

/** A pattern on one line, as the forums write it: whatever is a chain in {@link Eureka} notation. */
public final class Notation implements Pattern.Visitor<String> {
    private final Candidates before;
    private final Shorthand shorthand;

    private Notation(Candidates before) {
        this.before = before;
        this.shorthand = Shorthand.of(before);
    }

    /** The pattern alone, without its name or its result. */
    public static String of(Pattern pattern, Candidates before) {
        return pattern.accept(new Notation(before));
    }

    @Override
    public String subset(Pattern.Subset subset) {
        return shorthand.node(subset.digits(), subset.cells()) + " in " + shorthand.houses(subset.houses());
    }

    @Override
    public String lone(Pattern.Lone lone) {
        return shorthand.node(lone.digits(), lone.cells());
    }

    @Override
    public String direct(Pattern.Direct direct) {
        return direct.cause().accept(this) + ", then " + subset(direct.single());
    }

    /** The base houses, a backslash and the covers, and then the fins after an "f". */
    @Override
    public String fish(Pattern.Fish fish) {
        if (fish.covers().isEmpty()) {
            return shorthand.node(fish.digits(), fish.cells()) + " in " + shorthand.houses(fish.houses());
        }
        return "(" + fish.digit() + ")" + shorthand.houses(fish.houses()) + "\\" + shorthand.houses(fish.covers())
                + (fish.fins().isEmpty() ? "" : " f" + shorthand.cells(fish.fins()));
    }

    /** The pivot of an XYZ-Wing makes an almost locked set with the second pincer. */
    @Override
    public String wing(Pattern.Wing wing) {
        DigitSet shared = DigitSet.of(wing.digit());
        DigitSet first = before.get(wing.first()).minus(shared);
        DigitSet second = before.get(wing.second()).minus(shared);
        Eureka chain = new Eureka(shorthand, shared, CellSet.of(wing.first())).strong(first, CellSet.of(wing.first()));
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
        Eureka chain = new Eureka(shorthand, before.get(wing.partner()).minus(link), partner)
                .strong(link, partner)
                .weak(link, wing.set())
                .strong(wing.digits().minus(link), wing.set());
        return wing.links().size() > 1 ? chain.loop() : chain.toString();
    }

    /** The deadly cells, the candidates of which one must be true, and the subset that works with them. */
    @Override
    public String deadly(Pattern.Deadly deadly) {
        Pattern.Subset subset = deadly.subset();
        return (deadly.isBug() ? "BUG" : shorthand.node(deadly.digits(), deadly.cells())) + " + "
                + String.join(" | ", shorthand.nodes(deadly.escapes()))
                + (subset == null ? "" : " with " + subset(subset));
    }

    @Override
    public String exclusion(Pattern.Exclusion exclusion) {
        return shorthand.cells(exclusion.base()) + " with "
                + exclusion.cells().minus(exclusion.base()).toList().stream()
                        .map(cell -> shorthand.node(before.get(cell), CellSet.of(cell)))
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
        return cases(forcing).stream()
                        .map(links -> EurekaNet.write(shorthand, links))
                        .collect(joining(" || "))
                + forcing.contradiction()
                        .map(both -> "; contradiction in "
                                + shorthand.node(DigitSet.of(both.digit()), CellSet.of(both.cell())))
                        .orElse("");
    }

    @Override
    public String caged(Pattern.Caged caged) {
        return shorthand.houses(caged.houses()) + ", " + shorthand.cells(caged.cells()) + " = " + caged.total() + " "
                + caged.combinations().stream().map(DigitSet::toString).collect(joining("/", "{", "}"));
    }

    /** The clue, and the digits that each of its cells can take. */
    @Override
    public String fitted(Pattern.Fitted fitted) {
        return Ids.of(fitted.condition().clue().type()) + " "
                + fitted.condition().cells().stream()
                        .map(cell -> shorthand.node(fitted.usableIn(cell), CellSet.of(cell)))
                        .collect(joining(" "));
    }

    @Override
    public String needed(Pattern.Needed needed) {
        return Ids.of(needed.condition().clue().type()) + " "
                + shorthand.cells(needed.condition().area()) + " needs "
                + shorthand.node(needed.digits(), needed.cells());
    }

    @Override
    public String leftover(Pattern.Leftover leftover) {
        String sum = leftover.outside().isEmpty()
                ? "innies " + shorthand.cells(leftover.inside()) + " = " + leftover.total()
                : leftover.inside().isEmpty()
                        ? "outies " + shorthand.cells(leftover.outside()) + " = " + -leftover.total()
                        : "innies " + shorthand.cells(leftover.inside()) + " - outies "
                                + shorthand.cells(leftover.outside()) + " = " + leftover.total();
        return shorthand.houses(leftover.houses()) + " " + sum;
    }

    /** A branch stands in brackets and ends in "!". What it refutes follows it with a minus. */
    @Override
    public String proof(Pattern.Proof proof) {
        StringBuilder written = new StringBuilder();
        for (ProofLine line : proof.lines()) {
            String claim = line.digits().isEmpty()
                    ? shorthand.cells(line.cells())
                    : shorthand.node(line.digits(), line.cells());
            written.append(
                    switch (line.kind()) {
                        case SUPPOSED -> " [" + claim;
                        case FORCED -> " " + claim;
                        case UNFIT, LEFTOVER, REFUTED -> " -" + claim;
                        case IMPASSE -> " " + claim + "!]";
                    });
        }
        return written.toString().strip();
    }

    @Override
    public String rectangle(Pattern.Rectangle rectangle) {
        return shorthand.node(rectangle.digits(), rectangle.cells()) + " with " + rectangle.digit() + " locked in "
                + rectangle.houses().stream()
                        .map(house -> shorthand.houses(List.of(house)))
                        .collect(joining(" and "));
    }

    /** Opposite colours stand either side of a slash. */
    @Override
    public String colouring(Pattern.Colouring colouring) {
        List<CellSet> colours = colouring.colours();
        List<String> clusters = new ArrayList<>();
        for (int first = 0; first < colours.size(); first += 2) {
            clusters.add(shorthand.node(colouring.digits(), colours.get(first)) + " / "
                    + shorthand.cells(colours.get(first + 1)));
        }
        return String.join(" and ", clusters);
    }

    @Override
    public String sueDeCoq(Pattern.SueDeCoq pattern) {
        DigitSet digits = pattern.crossing().toList().stream().map(before::get).reduce(DigitSet.NONE, DigitSet::union);
        return shorthand.node(digits, pattern.crossing()) + " with "
                + Stream.of(pattern.line(), pattern.box())
                        .map(side -> shorthand.node(side.digits(), side.cells()) + " in "
                                + shorthand.houses(List.of(side.house())))
                        .collect(joining(" and "));
    }

    @Override
    public String blossom(Pattern.Blossom blossom) {
        return cases(blossom).stream().map(petal -> inLine(petal).toString()).collect(joining(" || "));
    }

    /** Links that each follow from the one before. An almost locked set is written whole: what it loses, and all it then needs. */
    private Eureka inLine(List<Inference> links) {
        Eureka written = new Eureka(shorthand, digitsAt(links, 0), cellsAt(links, 0));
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

    @Override
    public String together(Pattern.Together together) {
        return shorthand.houses(together.cages().stream().map(Sum::house).toList()) + " in "
                + shorthand.houses(together.houses()) + " "
                + together.ways().stream()
                        .map(way -> way.stream().map(DigitSet::toString).collect(joining("+")))
                        .collect(joining("/", "{", "}"));
    }
}
