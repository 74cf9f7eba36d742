package nonet.engine.logic;

import java.util.Arrays;
import java.util.List;
import nonet.engine.cell.Candidate;
import nonet.engine.cell.Cell;
import nonet.engine.cell.CellSet;
import nonet.engine.grid.House;
import nonet.engine.logic.Inference.Claim;
import org.jspecify.annotations.Nullable;

/**
 * The candidates of a position as nodes, numbered {@code 16 * cell + digit - 1}, and the links between them. Two nodes
 * are weakly linked if they cannot both be true, and strongly linked if they also cannot both be false.
 */
final class LinkGraph {
    private static final int PER_CELL = Cell.MOST_ROWS;
    private static final int[] NONE = {};

    private final int[][] cellMates;
    private final int[][] rivals;
    private final int[][] conjugates;
    private final int[] nodes;
    private final WorkingBoard board;

    LinkGraph(WorkingBoard board) {
        this.board = board;
        cellMates = new int[nodeCount(board)][];
        rivals = new int[cellMates.length][];
        conjugates = new int[cellMates.length][];
        int[] present = new int[cellMates.length];
        int count = 0;
        int[] scratch = new int[board.indexCount()];
        for (int cell = 0; cell < board.indexCount(); cell++) {
            for (int rest = board.mask(cell); rest != 0; rest &= rest - 1) {
                int node = node(cell, WorkingBoard.lowestDigit(rest));
                present[count++] = node;
                cellMates[node] = cellMates(node, scratch);
                rivals[node] = rivals(node, scratch);
                conjugates[node] = Arrays.copyOf(scratch, listInHouses(node, 2, scratch));
            }
        }
        nodes = Arrays.copyOf(present, count);
    }

    /** The length of an array with an item for each node that the board could have. */
    static int nodeCount(WorkingBoard board) {
        return PER_CELL * board.indexCount();
    }

    static int node(int cell, int digit) {
        return PER_CELL * cell + digit - 1;
    }

    static int cellIndex(int node) {
        return node / PER_CELL;
    }

    static Cell cell(int node) {
        return Cell.of(cellIndex(node));
    }

    static int digit(int node) {
        return node % PER_CELL + 1;
    }

    static Candidate candidate(int node) {
        return new Candidate(cell(node), digit(node));
    }

    static Claim claim(int node, boolean holds) {
        return new Claim(CellSet.of(cell(node)), digit(node), holds);
    }

    boolean excludeEachOther(int one, int other) {
        return cellIndex(one) == cellIndex(other)
                ? one != other
                : digit(one) == digit(other) && board.rules().sees(cell(one), cell(other));
    }

    /** A technique's rating, plus a tenth for each of the lengths 4, 6, 8, 12, 16, 24, … that a chain passes. */
    static Rating rate(Technique technique, int length) {
        int tenths = technique.tenths();
        for (int limit = 4; length > limit; limit += Integer.highestOneBit(limit) / 2) {
            tenths++;
        }
        return new Rating(tenths, technique);
    }

    WorkingBoard board() {
        return board;
    }

    int[] nodes() {
        return nodes;
    }

    /** The other candidates of the node's cell. */
    int[] cellMates(int node) {
        return cellMates[node];
    }

    /** The node's digit in the peers of its cell. */
    int[] rivals(int node) {
        return rivals[node];
    }

    /** The rivals that are the digit's only other place in some house. */
    int[] conjugates(int node) {
        return conjugates[node];
    }

    /** The only other candidate of the node's cell, if there is just one. */
    int[] partner(int node) {
        return cellMates[node].length == 1 ? cellMates[node] : NONE;
    }

    /** The house in which two linked nodes meet, or null if they share a cell. */
    @Nullable
    House houseOf(int one, int other, boolean strong) {
        if (cellIndex(one) != cellIndex(other)) {
            for (House house : board.rules().sharedHouses(CellSet.of(cell(one), cell(other)))) {
                if (!strong || Integer.bitCount(board.places(house.index(), digit(one))) == 2) {
                    return house;
                }
            }
        }
        return null;
    }

    /** Whether {@link #excludedByBoth} has any, told without making the list. */
    boolean bothExcludeAny(int one, int other) {
        int first = cellIndex(one);
        int second = cellIndex(other);
        CellSet peers = board.rules().peers(cell(one));
        if (digit(one) == digit(other)) {
            return peers.intersect(board.cells(digit(one)))
                    .intersects(board.rules().peers(cell(other)));
        }
        int firstDigit = WorkingBoard.bit(digit(one));
        int secondDigit = WorkingBoard.bit(digit(other));
        if (first == second) {
            return (board.mask(first) & ~(firstDigit | secondDigit)) != 0;
        }
        return peers.contains(cell(other))
                && ((board.mask(first) & secondDigit) | (board.mask(second) & firstDigit)) != 0;
    }

    /** The candidates that are weakly linked to both nodes, and so false if either is true. */
    List<Candidate> excludedByBoth(int one, int other) {
        Cell first = cell(one);
        Cell second = cell(other);
        if (digit(one) == digit(other)) {
            CellSet targets = board.rules()
                    .peers(first)
                    .intersect(board.rules().peers(second))
                    .intersect(board.cells(digit(one)));
            return targets.isEmpty() ? List.of() : Candidate.in(targets, digit(one));
        }
        if (first.equals(second)) {
            return board.candidates(
                    CellSet.of(first), ~(WorkingBoard.bit(digit(one)) | WorkingBoard.bit(digit(other))));
        }
        if (!board.rules().sees(first, second)) {
            return List.of();
        }
        List<Candidate> targets = board.candidates(CellSet.of(first), WorkingBoard.bit(digit(other)));
        targets.addAll(board.candidates(CellSet.of(second), WorkingBoard.bit(digit(one))));
        return targets;
    }

    private int[] cellMates(int node, int[] scratch) {
        int count = 0;
        for (int rest = board.mask(cellIndex(node)) & ~WorkingBoard.bit(digit(node)); rest != 0; rest &= rest - 1) {
            scratch[count++] = node(cellIndex(node), WorkingBoard.lowestDigit(rest));
        }
        return Arrays.copyOf(scratch, count);
    }

    private int[] rivals(int node, int[] scratch) {
        int count = listInHouses(node, board.size(), scratch);
        if (!board.rules().partialHouses().isEmpty()) {
            for (Cell peer : board.rules().peers(cell(node)).intersect(board.cells(digit(node)))) {
                count = listOnce(node(peer.index(), digit(node)), scratch, count);
            }
        }
        return Arrays.copyOf(scratch, count);
    }

    /** Lists the node's digit elsewhere in those of its houses that have at most so many places for it; returns how many. */
    private int listInHouses(int node, int mostPlaces, int[] list) {
        int count = 0;
        for (int house : board.housesOf(cellIndex(node))) {
            int places = board.places(house, digit(node));
            for (int rest = Integer.bitCount(places) <= mostPlaces ? places : 0; rest != 0; rest &= rest - 1) {
                int other = node(board.cellAt(house, rest), digit(node));
                count = other == node ? count : listOnce(other, list, count);
            }
        }
        return count;
    }

    private static int listOnce(int node, int[] list, int count) {
        for (int index = 0; index < count; index++) {
            if (list[index] == node) {
                return count;
            }
        }
        list[count] = node;
        return count + 1;
    }
}
