package nonet.text;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.cell.DigitSet;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.Condition;
import nonet.engine.grid.Grid;
import nonet.engine.grid.Sum;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.engine.rule.Automaton;
import nonet.engine.rule.Clue;

/** The arguments about one clue: what it asks for, and then the idea that its players know or, failing that, its fillings. */
final class ClueReasons {
    /** More fillings than this are not listed. */
    private static final int MOST_LISTED = 6;

    private final Messages text;
    private final Phrases phrases;
    private final Step step;
    private final Candidates before;
    private final Condition condition;
    private final Grid grid;
    private final int size;

    ClueReasons(Messages text, Phrases phrases, Step step, Candidates before, Condition condition) {
        this.text = text;
        this.phrases = phrases;
        this.step = step;
        this.before = before;
        this.condition = condition;
        this.grid = before.grid();
        this.size = grid.rules().size();
    }

    String fitted(Pattern.Fitted fitted) {
        List<String> sentences = new ArrayList<>(List.of(demand()));
        if (step.technique() == Technique.SANDWICH_CRUSTS) {
            sentences.add(crusts());
        }
        if (condition.cells().size() == 2
                && (fitted.cells().size() == 1 || fitted.consulted().size() == 1)) {
            sentences.add(fromOtherCell(fitted));
        } else if (condition.cells().size() > 1) {
            Optional<String> shown = idea(fitted).or(() -> fillings(fitted.options(before), basis(fitted)));
            sentences.add(shown.orElseGet(() -> byFillings(fitted)));
            for (Cell filled : shown.isPresent() ? fitted.filled() : CellSet.NONE) {
                sentences.add(phrases.say("clue.leaves", filled, phrases.any(fitted.usableIn(filled))));
            }
        }
        for (Candidate placed : step.placements()) {
            DigitSet others = fitted.usableIn(placed.cell()).without(placed.digit());
            if (!others.isEmpty()) {
                String key = others.minus(grid.seenFrom(placed.cell())).isEmpty() ? "clue.seen" : "clue.gone";
                sentences.add(BoardTerms.fillAt(
                        text, phrases.say(key, placed.cell(), others), grid.rules(), CellSet.of(placed.cell())));
            }
        }
        return String.join(" ", sentences);
    }

    String needed(Pattern.Needed needed) {
        int[] options = condition.options(before);
        String basis = text.get("step.clue.by-candidates");
        Optional<String> ways =
                step.technique() == Technique.RENBAN_RUN ? Optional.of(runs(options, basis)) : fillings(options, basis);
        return Stream.concat(
                        Stream.concat(Stream.of(demand()), ways.stream()),
                        Stream.of(phrases.say("clue.needed", text.any(needed.cells()), needed.digit())))
                .collect(joining(" "));
    }

    /** What the clue asks for, with its own number. */
    private String demand() {
        Clue clue = condition.clue();
        String key = Messages.key("clue.asks", clue.type());

        String special = key + (clue.value() == 0 ? ".bare" : "");
        return phrases.sentence(
                text.has("step." + special) ? special : key,
                phrases.clue(condition),
                ClueText.number(text, clue, clue.number(size)),
                size);
    }

    private String basis(Pattern.Fitted fitted) {
        return text.get(
                !fitted.consulted().isEmpty()
                        ? "step.clue.by-candidates"
                        : fitted.cells().equals(condition.area()) ? "step.clue.by-itself" : "step.clue.by-digits");
    }

    /** What all fillings have in common, where they are too many to list. */
    private String byFillings(Pattern.Fitted fitted) {
        if (fitted.filled().isEmpty()) {
            return phrases.sentence("clue.no-way", basis(fitted), named(step.eliminations()));
        }
        Cell cell = fitted.filled().first();
        return phrases.sentence(
                step.technique() == Technique.WHISPER_LINE ? "clue.whisper.cell" : "clue.every-way",
                basis(fitted),
                phrases.any(fitted.usableIn(cell)),
                cell);
    }

    /** Some of the {@link #unfit} candidates. */
    private String named(List<Candidate> unfit) {
        if (!phrases.isPlain()) {
            return phrases.places(unfit);
        }
        return step.placements().isEmpty()
                ? text.get("step.plain.clue.marked")
                : text.get("step.plain.clue.there", phrases.any(Candidate.digitsOf(unfit)));
    }

    /** The candidates that the step removes or, if it fills a cell, the others that the clue takes from that cell. */
    private List<Candidate> unfit(Pattern.Fitted fitted) {
        return step.placements().isEmpty()
                ? step.eliminations()
                : fitted.filled().toList().stream()
                        .flatMap(cell -> (fitted.consulted().contains(cell)
                                        ? before.get(cell)
                                        : grid.rules().digits())
                                .minus(fitted.usableIn(cell)).toList().stream()
                                        .map(digit -> new Candidate(cell, digit)))
                        .toList();
    }

    private String fromOtherCell(Pattern.Fitted fitted) {
        Cell target = fitted.cells().minus(fitted.consulted()).first();
        Cell source = condition.area().without(target).first();
        DigitSet usable = fitted.usableIn(target);
        DigitSet unfit = Candidate.digitsOf(unfit(fitted));
        String outcome = step.placements().isEmpty() && unfit.size() < usable.size() ? "not" : "only";
        String digits = phrases.any(outcome.equals("not") ? unfit : usable);
        return grid.get(source) != 0
                ? phrases.say("clue.digit." + outcome, source, grid.get(source), target, digits)
                : phrases.say("clue.source." + outcome, source, phrases.any(before.get(source)), target, digits);
    }

    private Optional<String> idea(Pattern.Fitted fitted) {
        int[] options = fitted.options(before);
        return switch (step.technique()) {
            case THERMOMETER -> Optional.of(thermometer(fitted));
            case ARROW_SUM -> leastSum(fitted, options);
            case WHISPER_LINE -> whisper(fitted);
            case RENBAN_RUN -> Optional.of(renban(fitted, options));

            default -> Optional.empty();
        };
    }

    private String thermometer(Pattern.Fitted fitted) {
        List<String> ranges = fitted.usable().stream()
                .map(digits -> digits.size() == 1
                        ? text.digit(digits.first())
                        : inTurn(List.of(digits.first(), digits.last())))
                .toList();
        return phrases.sentence("clue.bounds", basis(fitted), String.join(", ", ranges));
    }

    /** Empty unless all that goes is too small for the circle, or too large for the shaft. */
    private Optional<String> leastSum(Pattern.Fitted fitted, int[] options) {
        if (condition.weighted(1).size() != options.length - 1 || options.length < 3 || options.length > size) {
            return Optional.empty();
        }
        List<Integer> least = new LeastSum(condition, options, grid.rules()).digits();
        int sum = least.stream().mapToInt(Integer::intValue).sum();
        int circle = new DigitSet(options[0]).last();
        for (Candidate gone : unfit(fitted)) {
            int place = condition.cells().indexOf(gone.cell());
            int[] with = options.clone();
            with[place] = DigitSet.of(gone.digit()).mask();
            if (place == 0 ? gone.digit() >= sum : new LeastSum(condition, with, grid.rules()).total() <= circle) {
                return Optional.empty();
            }
        }

        List<Candidate> onShaft = unfit(fitted).stream()
                .filter(gone -> !gone.cell().equals(condition.cells().get(0)))
                .toList();
        return Optional.of(phrases.sentence(
                        onShaft.size() < unfit(fitted).size() ? "clue.least-sum.circle" : "clue.least-sum",
                        basis(fitted),
                        added(least),
                        sum)
                + (onShaft.isEmpty() ? "" : " " + phrases.sentence("clue.too-large", circle, named(onShaft))));
    }

    /** The ideas of a whisper hold where its gap is so wide that no two digits of one half of the range can be neighbours. */
    private Optional<String> whisper(Pattern.Fitted fitted) {
        if (condition.clue().value() != 0 || !fitted.filled().isEmpty()) {
            return Optional.empty();
        }
        DigitSet low = DigitSet.upTo(size / 2);
        DigitSet high = grid.rules().digits().minus(DigitSet.upTo((size + 1) / 2));
        Set<String> ideas = new TreeSet<>();
        List<Candidate> lonely = new ArrayList<>();
        for (Candidate gone : unfit(fitted)) {
            DigitSet half = low.contains(gone.digit()) ? low : high;
            if (!half.contains(gone.digit())) {
                ideas.add("clue.whisper.middle");
            } else if (fitted.usableIn(gone.cell()).intersect(half).isEmpty()) {
                ideas.add("clue.whisper.turns");
            } else {
                lonely.add(gone);
            }
        }
        List<String> sentences = new ArrayList<>();
        ideas.forEach(
                key -> sentences.add(phrases.say(key, size / 2 + 1, low.last(), high.first(), size, basis(fitted))));
        if (!lonely.isEmpty()) {
            sentences.add(
                    phrases.sentence("clue.whisper.partners", basis(fitted), phrases.any(Candidate.digitsOf(lonely))));
        }
        return Optional.of(String.join(" ", sentences));
    }

    private String runs(int[] options, String basis) {
        return phrases.sentence(
                "clue.runs",
                basis,
                text.any(runs(options).stream()
                        .map(run -> run.first() + "–" + run.last())
                        .toList()));
    }

    private List<DigitSet> runs(int[] options) {
        return IntStream.rangeClosed(0, size - options.length)
                .mapToObj(below -> DigitSet.upTo(below + options.length).minus(DigitSet.upTo(below)))
                .filter(run -> condition.canBeFilled(Arrays.stream(options)
                        .map(digits -> digits & run.mask())
                        .toArray()))
                .toList();
    }

    private String renban(Pattern.Fitted fitted, int[] options) {
        DigitSet inRuns = runs(options).stream().reduce(DigitSet.NONE, DigitSet::union);
        List<Candidate> misplaced = unfit(fitted).stream()
                .filter(gone -> inRuns.contains(gone.digit())
                        && !grid.seenFrom(gone.cell()).contains(gone.digit()))
                .toList();
        return runs(options, basis(fitted))
                + (misplaced.isEmpty() ? "" : " " + phrases.sentence("clue.no-order", named(misplaced)));
    }

    private String crusts() {
        int sum = condition.clue().value();
        List<Integer> counts = IntStream.rangeClosed(0, size - 2)
                .filter(count -> !Sum.combinations(
                                count, sum, DigitSet.upTo(size - 1).without(1))
                        .isEmpty())
                .boxed()
                .toList();
        return phrases.sentence(sum == 0 ? "clue.crusts.none" : "clue.crusts", text.any(counts));
    }

    /** Empty if there are too many to list, or if the cells have no order that a reader would know. */
    private Optional<String> fillings(int[] options, String basis) {
        if (!(condition.automaton() instanceof Automaton.Path || condition.automaton() instanceof Automaton.Equation)) {
            return Optional.empty();
        }
        boolean unordered = condition.cells().size() == 2 && options[0] == options[1];
        List<List<Integer>> all = condition.fillings(options, unordered ? 2 * MOST_LISTED : MOST_LISTED);
        List<String> ways = all.stream()
                .filter(way -> !(unordered && way.get(0) > way.get(1) && all.contains(List.of(way.get(1), way.get(0)))))
                .map(this::written)
                .toList();
        return ways.isEmpty() || ways.size() > MOST_LISTED
                ? Optional.empty()
                : Optional.of(phrases.sentence(
                        ways.size() == 1 ? "clue.way" : "clue.ways",
                        basis,
                        ways.size() < all.size() ? text.get("step.clue.either-way", text.any(ways)) : text.any(ways)));
    }

    /** An equation is written as one, and any other filling in the order of its cells. */
    private String written(List<Integer> way) {
        if (!(condition.automaton() instanceof Automaton.Equation equation)) {
            return inTurn(way);
        }
        List<Integer> left = new ArrayList<>();
        List<Integer> right = new ArrayList<>();
        for (int place = 0; place < way.size(); place++) {
            int weight = equation.weights().get(place);
            (weight > 0 ? left : right).add(Math.abs(weight) * way.get(place));
        }
        return added(left) + (right.isEmpty() ? "" : "=" + added(right));
    }

    private String inTurn(List<Integer> digits) {
        return String.join("–", text.digits(digits));
    }

    private static String added(List<Integer> numbers) {
        return numbers.stream().map(String::valueOf).collect(joining("+"));
    }
}
