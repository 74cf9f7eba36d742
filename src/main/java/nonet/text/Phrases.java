package nonet.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Condition;
import nonet.engine.grid.House;
import nonet.engine.grid.Sum;
import nonet.engine.logic.Inference.Claim;

/** The parts of a sentence about the board. Each comes from the bundle already in the case that Russian needs. */
final class Phrases {
    private final Messages text;

    /** Whether to point at the drawing, with the bundle's plain sentences, in place of naming cells and houses. */
    private final boolean plain;

    /** The houses that the drawing outlines; it shades the others. */
    private final List<House> outlined;

    Phrases(Messages text) {
        this(text, false, List.of());
    }

    private Phrases(Messages text, boolean plain, List<House> outlined) {
        this.text = text;
        this.plain = plain;
        this.outlined = outlined;
    }

    Phrases pointing(List<House> outlinedHouses) {
        return new Phrases(text, true, outlinedHouses);
    }

    boolean isPlain() {
        return plain;
    }

    /** Cells that the drawing frames, in the case that follows "into". */
    String framed(CellSet cells) {
        return plain
                ? text.get(cells.size() == 1 ? "step.plain.framed.single" : "step.plain.framed.several")
                : text.all(cells);
    }

    /** The house of a cell that has just been pointed at, as a place. */
    String inOwn(House house) {
        return plain ? pointed("own", house) : in(house);
    }

    private String pointed(String look, House house) {
        String key = "step.plain." + look + ".";
        return text.get(text.has(key + house.noun()) ? key + house.noun() : key + "other");
    }

    /** A {@link #sentence} in which every number among the arguments is a digit, and so may be called by a letter. */
    String say(String key, Object... arguments) {
        return sentence(key, Stream.of(arguments).map(this::named).toArray());
    }

    /** A sentence from the bundle "step", with a capital even if it starts with a phrase, but not on a cell's name. */
    String sentence(String key, Object... arguments) {
        String sentence =
                text.get(plain && text.has("step.plain." + key) ? "step.plain." + key : "step." + key, arguments);
        int first = sentence.startsWith("<") ? sentence.indexOf('>') + 1 : 0;
        return sentence.matches("(?s)r\\d+c\\d.*")
                ? sentence
                : sentence.substring(0, first)
                        + Character.toUpperCase(sentence.charAt(first))
                        + sentence.substring(first + 1);
    }

    /** A house as a place, such as "in row 3". */
    String in(House house) {
        return in(List.of(house));
    }

    /** Houses as a place, such as "in rows 1 and 7", or "in box 2 and in row 5". */
    String in(List<House> houses) {
        if (plain) {
            return pointed(
                    (outlined.containsAll(houses) ? "outlined" : "shaded") + (houses.size() > 1 ? "-several" : ""),
                    houses.get(0));
        }
        List<String> parts = new ArrayList<>();
        byNoun(houses)
                .forEach((noun, same) ->
                        parts.add(text.get(text.has("step.in." + noun) ? "step.in." + noun : "step.in", name(same))));
        return text.all(parts);
    }

    /** The names of houses, such as "box 2", "rows 1 and 7" and "this region", in the case that follows "in". */
    List<String> names(List<House> houses) {
        List<String> parts = new ArrayList<>();
        byNoun(houses).values().forEach(same -> parts.add(name(same)));
        return parts;
    }

    /** A choice of digits, such as "1, 2 or 4". */
    String any(DigitSet digits) {
        return text.any(digits);
    }

    /** Digits added up, such as "1+2+4". */
    static String plus(DigitSet digits) {
        return digits.toList().stream().map(String::valueOf).collect(joining("+"));
    }

    /** The first cells of cages, by which they go. */
    String cages(List<Sum> cages) {
        return text.all(cages.stream().map(cage -> cage.cells().first()).toList());
    }

    /** A condition's clue as the subject of a sentence. It goes by its first cell, or by both if the condition has two. */
    String clue(Condition condition) {
        String name = text.of("step.clue.name", condition.clue().type());
        List<Cell> cells = condition.cells();
        return plain
                ? text.get(cells.size() == 1 ? "step.plain.clue.in" : "step.plain.clue.at", name)
                : text.get("step.clue.at", name, text.all(cells.size() == 2 ? cells : cells.subList(0, 1)));
    }

    /** A cell's name with its reading, such as "r3c5 (row 3, column 5)", which shows how such names are read. */
    String spelledOut(Cell cell) {
        return text.get("step.cell", cell, cell.row() + 1, cell.column() + 1);
    }

    /**
     * The names of cells, such as "r3c5 (row 3, column 5), r3c7 and r4c1": the first name shows how to read the others.
     */
    String introduce(CellSet cells) {
        return text.all(cells.toList().stream()
                .map(cell -> cell.equals(cells.first()) ? spelledOut(cell) : cell.toString())
                .toList());
    }

    /** A cell's row and column, such as "row 3, column 5", in the case that follows "in". */
    String place(Cell cell) {
        return text.get("step.place", cell.row() + 1, cell.column() + 1);
    }

    /** A claim in words, such as "r1c2 is 5" or "r1c2 and r1c3 are not 5". */
    String claim(Claim claim) {
        String key =
                "step.claim." + (claim.holds() ? "is" : "not") + (claim.cells().size() > 1 ? "-group" : "");
        return text.get(
                key, claim.holds() ? text.any(claim.cells()) : text.all(claim.cells()), text.digit(claim.digit()));
    }

    String opposite(Claim claim) {
        return claim(new Claim(claim.cells(), claim.digit(), !claim.holds()));
    }

    /** The candidates that go, such as "2 and 4 from r1c1; 5 from r1c2 and r1c3". */
    String removals(List<Candidate> candidates) {
        List<String> parts = new ArrayList<>();
        Shorthand.byCells(candidates)
                .forEach((cells, digits) -> parts.add(text.get("step.digits-from", text.all(digits), text.all(cells))));
        return String.join("; ", parts);
    }

    /** Candidates as a choice, such as "2 or 4 in r1c1; 5 in r1c2 or r1c3". */
    String places(List<Candidate> candidates) {
        List<String> parts = new ArrayList<>();
        Shorthand.byCells(candidates)
                .forEach((cells, digits) -> parts.add(text.get("step.digit-in", text.any(digits), text.any(cells))));
        return String.join("; ", parts);
    }

    /** The names of candidates, such as "3 in r1c1", for each. */
    List<String> each(List<Candidate> candidates) {
        return candidates.stream()
                .map(candidate -> text.get("step.digit-in", text.digit(candidate.digit()), candidate.cell()))
                .toList();
    }

    /** Boxes, rows and columns go by their numbers. Other houses show none, so they go by their first cells. */
    private String name(List<House> same) {
        House.Kind kind = same.get(0).kind();
        boolean numbered = kind == House.Kind.BOX || kind == House.Kind.ROW || kind == House.Kind.COLUMN;
        List<Object> labels = same.stream()
                .sorted(Comparator.comparingInt(house -> Math.abs(house.index())))
                .<Object>map(house -> numbered ? house.number() : house.cells().first())
                .toList();
        return text.get(
                (same.size() == 1 ? "step.house." : "step.houses.")
                        + same.get(0).noun(),
                text.all(labels));
    }

    private Object named(Object argument) {
        return argument instanceof Integer digit
                ? text.digit(digit)
                : argument instanceof DigitSet digits ? text.all(digits) : argument;
    }

    private static Map<String, List<House>> byNoun(List<House> houses) {
        return houses.stream()
                .sorted(Comparator.comparing(House::kind))
                .collect(Collectors.groupingBy(House::noun, LinkedHashMap::new, Collectors.toList()));
    }
}
