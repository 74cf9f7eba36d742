package nonet.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.House;
import nonet.text.Span.Tone;

/** The names of cells and houses to pick out of a sentence. A name that is added twice keeps the later tone. */
final class KeyWords {
    private final Phrases phrases;
    private final Map<String, Tone> tones = new HashMap<>();

    KeyWords(Phrases phrases) {
        this.phrases = phrases;
    }

    KeyWords add(CellSet cells, Tone tone) {
        for (Cell cell : cells) {
            tones.put(cell.toString(), tone);
            tones.put(phrases.spelledOut(cell), tone);
            tones.put(phrases.place(cell), tone);
        }
        return this;
    }

    KeyWords add(List<House> houses, Tone tone) {
        phrases.names(houses).forEach(name -> tones.put(name, tone));
        return this;
    }

    List<Span> split(String sentence) {
        List<Span> spans = new ArrayList<>();
        int plainFrom = 0;
        int at = 0;
        while (at < sentence.length()) {
            Optional<Span> name = longestName(sentence, at);
            if (name.isPresent()) {
                spans.add(new Span(sentence.substring(plainFrom, at), Tone.PLAIN));
                spans.add(name.get());
                at += name.get().words().length();
                plainFrom = at;
            } else {
                at++;
            }
        }
        spans.add(new Span(sentence.substring(plainFrom), Tone.PLAIN));
        return spans.stream().filter(span -> !span.words().isEmpty()).toList();
    }

    private Optional<Span> longestName(String sentence, int at) {
        return tones.entrySet().stream()
                .filter(name -> sentence.startsWith(name.getKey(), at))
                .max(Comparator.comparingInt(name -> name.getKey().length()))
                .map(name -> new Span(name.getKey(), name.getValue()));
    }
}
