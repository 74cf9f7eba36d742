package nonet.learn;

/** A search as far as it has come. Each stage is a value that never changes, so another thread can work out the next. */
public sealed interface Search permits StepSearch, PathSearch {
    boolean isComplete();

    /** The next stage of a search that is not complete. This may take a moment. */
    Search further();
}
