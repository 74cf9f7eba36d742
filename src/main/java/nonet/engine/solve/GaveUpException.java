package nonet.engine.solve;

/** A search reached its limit before it had an answer. This never happens on the classic board. */
public final class GaveUpException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    GaveUpException() {
        super("the search reached its limit");
    }
}
