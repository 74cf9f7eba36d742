package nonet.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import nonet.engine.cell.Candidate;
import nonet.engine.grid.Candidates;
import nonet.engine.grid.House;
import nonet.engine.logic.Inference;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.ProofLine;
import nonet.engine.logic.Step;
import nonet.engine.logic.Technique;
import nonet.text.Span.Tone;

/** A step in plain language. The window and {@code nonet explain} both speak through this class. */
public final class StepText {
    private final Messages text;
    private final Phrases phrases;

    /** Words that name every cell and cage, and so need no drawing. */
    public StepText(Messages text) {
        this(text, new Phrases(text));
    }

    private StepText(Messages text, Phrases phrases) {
        this.text = text;
        this.phrases = phrases;
    }

    /** Whether the step can be told by pointing at its drawing. All those up to the hard level can. */
    public static boolean hasPlainWords(Step step) {
        Pattern pattern = step.pattern();
        return pattern instanceof Pattern.Subset
                || pattern instanceof Pattern.Direct
                || pattern instanceof Pattern.Caged
                || pattern instanceof Pattern.Leftover
                || pattern instanceof Pattern.Fitted
                || pattern instanceof Pattern.Needed
                || (pattern instanceof Pattern.Lone && step.technique().isDeduction())
                || (pattern instanceof Pattern.Fish fish && fish.houses().size() == 1);
    }

    /** The words for this one step that say "this cell" and "the shaded row", if it has any. Show them through {@link #spans}. */
    public StepText plainly(Step step) {
        Pattern pattern = step.pattern() instanceof Pattern.Direct direct ? direct.cause() : step.pattern();
        List<House> outlined = List.of();
        if (pattern instanceof Pattern.Fish fish) {
            outlined = fish.covers();
        } else if (pattern instanceof Pattern.Leftover) {
            outlined = pattern.houses();
        } else if (pattern instanceof Pattern.Caged caged) {
            outlined = caged.obstacles().stream()
                    .flatMap(obstacle -> Stream.ofNullable(obstacle.house()))
                    .toList();
        }
        return hasPlainWords(step) ? new StepText(text, phrases.pointing(outlined)) : this;
    }

    public String name(Technique technique) {
        return text.of("step.name", technique);
    }

    /** The name of the step's technique. A hidden single is named after the kind of house that it is in. */
    public String name(Step step) {
        if (step.technique() == Technique.HIDDEN_SINGLE_BOX || step.technique() == Technique.HIDDEN_SINGLE_LINE) {
            String key =
                    "step.name.hidden-single." + step.pattern().houses().get(0).noun();
            if (text.has(key)) {
                return text.get(key);
            }
        }
        return withHouseTotal(name(step.technique()), step);
    }

    /** The idea of the step's technique and, if the step uses a house that the classic board lacks, how that fits in. */
    public String idea(Step step) {
        Stream<House> covers = step.pattern() instanceof Pattern.Fish fish ? fish.covers().stream() : Stream.empty();
        String idea = withHouseTotal(idea(step.technique()), step);
        return Stream.concat(step.pattern().houses().stream(), covers)
                .map(house -> "step.counts-as." + house.noun())
                .filter(key -> text.has(key)
                        && step.technique() != Technique.CROSSOVER
                        && step.technique() != Technique.KNIGHT_REACH)
                .findFirst()
                .map(key -> idea + " " + text.get(key))
                .orElse(idea);
    }

    /** The technique in a sentence or two, with no reference to any board. */
    public String idea(Technique technique) {
        return text.of("guide.idea", technique);
    }

    /** Where to look, giving nothing else away. */
    public String where(Step step) {
        return step.technique() == Technique.AVOIDABLE_RECTANGLE
                ? phrases.say(
                        "where.avoidable", phrases.introduce(step.pattern().cells()))
                : step.pattern().accept(new WhereToLook(phrases));
    }

    /** The words of a hint's second stage, where a hidden single also names its digit. */
    public String whereExactly(Step step) {
        if (step.technique() == Technique.HIDDEN_SINGLE_BOX || step.technique() == Technique.HIDDEN_SINGLE_LINE) {
            return phrases.say(
                    "where.digit-in",
                    step.pattern().digits(),
                    phrases.in(step.pattern().houses()));
        }
        // Plain words hold back the technique's name, but not its idea.
        return phrases.isPlain() ? where(step) + " " + idea(step) : where(step);
    }

    /** Why the step holds. For a chain this is the outline, and {@link #links} has the rest. */
    public String reason(Step step, Candidates before) {
        String reason = step.pattern().accept(new Reasons(text, phrases, step, before));
        String readings = step.pattern().cells().size() > 1 || step.placements().isEmpty()
                ? new ClueReadings(text, phrases, step, before).sentence()
                : "";
        // The rule of 45 needs the cells' candidates only once it has their sum.
        String whole = step.pattern() instanceof Pattern.Leftover ? reason + " " + readings : readings + " " + reason;
        return BoardTerms.fill(text, whole.strip(), before.grid().rules());
    }

    /** The words for each supposition and link of a chain, in order; none for other steps. */
    public List<String> links(Step step) {
        if (ChainReasons.isToldWhole(step)) {
            return List.of();
        }
        return step.pattern() instanceof Pattern.Proof proof
                ? proof.lines().stream().map(new ProofText(phrases)::sentence).toList()
                : new LinkText(phrases, step).sentences();
    }

    /**
     * The sentences of {@link #links}, with their key words picked out. Links are numbered from 1. A supposition is not
     * a link and has no arrow on the board, so its number is 0.
     */
    public List<ChainLine> lines(Step step) {
        List<ChainLine> lines = new ArrayList<>();
        List<String> sentences = links(step);
        int number = 0;
        if (step.pattern() instanceof Pattern.Proof proof) {

            for (ProofLine line : proof.lines()) {
                List<Span> spans = new ProofText(phrases).keyWords(line).split(sentences.get(lines.size()));
                lines.add(new ChainLine(line.kind() == ProofLine.Kind.SUPPOSED ? 0 : ++number, line.depth(), spans));
            }
        } else {
            LinkText links = new LinkText(phrases, step);
            List<Inference> inferences = step.pattern().allLinks();
            for (int index = 0; index < sentences.size(); index++) {
                boolean supposed = inferences.get(index).causes().isEmpty();
                lines.add(new ChainLine(
                        supposed ? 0 : ++number, 0, links.keyWords(index).split(sentences.get(index))));
            }
        }
        return lines;
    }

    /** What follows from the step. A placement gives its row and column, since a newcomer meets these first. */
    public String conclusion(Step step) {
        if (step.placements().isEmpty()) {
            return shortConclusion(step);
        }
        Candidate placement = step.placements().get(0);
        return phrases.say("so.goes-in", phrases.place(placement.cell()), placement.digit());
    }

    private String shortConclusion(Step step) {
        if (step.placements().isEmpty()) {
            return phrases.say("so.remove", phrases.removals(step.eliminations()));
        }
        Candidate placement = step.placements().get(0);
        return phrases.say("so.place", placement.cell(), placement.digit());
    }

    /** The whole explanation as one paragraph, for the command line. */
    public String full(Step step, Candidates before) {
        List<String> sentences = new ArrayList<>(List.of(reason(step, before)));
        List<String> links = links(step);
        if (!links.isEmpty()) {
            sentences.add(phrases.say("link.heading"));
            sentences.addAll(links);
        }
        sentences.add(shortConclusion(step));
        return String.join(" ", sentences);
    }

    /**
     * Splits one of this step's texts (where, reason, a link or the conclusion) so that the names of cells and houses
     * carry their tone on the board. Joined again, the spans are the text.
     */
    public List<Span> spans(Step step, String sentence) {
        if (phrases.isPlain()) {
            return Span.marked(sentence);
        }
        List<Span> spans = keyWords(step, sentence).split(sentence);
        return sentence.equals(where(step))
                ? spans
                : spans.stream().map(span -> inItsSet(span, step.pattern())).toList();
    }

    /** On a smaller board the rule of 45 goes by that board's total, such as 21. */
    private static String withHouseTotal(String words, Step step) {
        return step.pattern() instanceof Pattern.Leftover leftover
                ? words.replace("45", Integer.toString(leftover.digits().sum()))
                : words;
    }

    /** A cell of a lettered set has that set's colour on the board, unless it is one that loses a candidate. */
    private static Span inItsSet(Span span, Pattern pattern) {
        for (int set = 0; set < pattern.sets().size() && span.tone() != Tone.REMOVED; set++) {
            if (pattern.sets().get(set).cells().toList().stream()
                    .anyMatch(cell -> span.words().equals(cell.toString()))) {
                return new Span(span.words(), span.tone(), set);
            }
        }
        return span;
    }

    private KeyWords keyWords(Step step, String sentence) {
        LinkText links = new LinkText(phrases, step);
        int link = links.sentences().indexOf(sentence);
        if (link >= 0) {
            return links.keyWords(link);
        }
        Pattern pattern = step.pattern();
        KeyWords words = new KeyWords(phrases);
        if (sentence.equals(where(step))) {
            if (pattern instanceof Pattern.Fitted || pattern instanceof Pattern.Needed) {
                pattern.accept(new ReasonTones(words));
            }
            return words.add(pattern.houses(), Tone.HOUSE).add(pattern.cells(), Tone.HOUSE);
        }
        if (sentence.equals(conclusion(step))) {
            words.add(Candidate.cellsOf(step.eliminations()), Tone.REMOVED);
        } else {
            pattern.accept(new ReasonTones(words));
        }
        return words.add(Candidate.cellsOf(step.placements()), Tone.TRUE);
    }
}
