package nonet.learn;

import nonet.engine.logic.Step;

/** A line in one of the lists of an analysis. Choosing it shows its step. */
public sealed interface ListRow {
    Step step();

    /** The head of a technique's steps. It stands for the first of them. */
    record Group(Step step, int size, boolean open) implements ListRow {}

    /** A step below the head of its technique. */
    record Member(Step step) implements ListRow {}

    /** A step of the path, numbered from 1. */
    record OnPath(Step step, int number, boolean hard) implements ListRow {}
}
