package nonet.text;

import java.util.List;

/**
 * One line of a chain or a proof, ready to show.
 *
 * @param number counted from 1; 0 for a supposition, which is no link
 * @param depth how many branches of a proof lie around the line; a branch begins with its supposition
 */
public record ChainLine(int number, int depth, List<Span> spans) {
    public boolean opensBranch() {
        return number == 0 && depth > 0;
    }
}
