package nonet.engine.logic;

/** The search that subsets, fish and large wings share: a few of a house's masks whose union stays small. */
final class Combinations {
    /** Receives the chosen masks, as bits of their indices, and their union. */
    interface Visitor {
        void visit(int chosen, int union);
    }

    private Combinations() {}

    /** Visits each choice of {@code count} masks, of two bits or more, whose union has at most {@code width} bits. */
    static void within(int[] masks, int count, int width, Visitor visitor) {
        int usableSizes = (2 << width) - (1 << 2);
        int usable = 0;
        for (int index = 0; index < masks.length; index++) {
            usable |= (usableSizes >> Integer.bitCount(masks[index]) & 1) << index;
        }
        if (Integer.bitCount(usable) >= count) {
            extend(masks, usable, count, width, 0, 0, visitor);
        }
    }

    /** The union of the chosen masks, which are given as bits of their indices. */
    static int union(int[] masks, int chosen) {
        int union = 0;
        for (int index = 0; index < masks.length; index++) {
            union |= masks[index] & -(chosen >> index & 1);
        }
        return union;
    }

    /** The candidates of each of the house's cells. */
    static int[] cellMasks(WorkingBoard board, int house) {
        int[] cells = board.cellsOf(house);
        int[] masks = new int[board.size()];
        for (int place = 0; place < cells.length; place++) {
            masks[place] = board.mask(cells[place]);
        }
        return masks;
    }

    /** Every usable mask can join the union without making it too wide. */
    private static void extend(int[] masks, int usable, int count, int width, int chosen, int union, Visitor visitor) {
        for (int rest = usable; Integer.bitCount(rest) >= count; rest &= rest - 1) {
            int wider = union | masks[Integer.numberOfTrailingZeros(rest)];
            if (count == 1) {
                visitor.visit(chosen | (rest & -rest), wider);
                continue;
            }
            int fitting = fitting(masks, rest & rest - 1, wider, width);
            if (Integer.bitCount(fitting) >= count - 1) {
                extend(masks, fitting, count - 1, width, chosen | (rest & -rest), wider, visitor);
            }
        }
    }

    /** The usable masks that can each join the union. The test goes by sign, as a branch would be hard to predict. */
    private static int fitting(int[] masks, int usable, int union, int width) {
        int tooWide = 0;
        for (int rest = usable; rest != 0; rest &= rest - 1) {
            int room = width - Integer.bitCount(union | masks[Integer.numberOfTrailingZeros(rest)]);
            tooWide |= rest & -rest & room >> 31;
        }
        return usable & ~tooWide;
    }
}
