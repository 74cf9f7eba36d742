package nonet.picture;

/** The trained networks, and what their answers mean. The number in a file's name changes with its layers, answers or patches. */
enum Model {
    /** Of a cell: 0 if it is empty or has only notes, 1 to 9 for a digit, or {@link #TURNED}. */
    DIGITS("digits-1.bin", 11),

    /** Of a cell in a photo: 0 if it is empty or has only notes, 1 to 9 for a digit written by hand, or {@link #PRINTED}. */
    HANDWRITING("handwriting-1.bin", 11),

    /** Of a cell's corner: 0 or a cage's sum. Of an edge between two cells: {@link #OPEN}, {@link #FENCED} or {@link #MARKED}. */
    CAGES("cages-1.bin", 49);

    /** A digit that is not upright. */
    static final int TURNED = 10;

    static final int PRINTED = 10;

    static final int OPEN = 46;

    /** The line of a cage runs beside the edge. */
    static final int FENCED = 47;

    /** A dot or a sign sits on the edge, or a line crosses it. */
    static final int MARKED = 48;

    final String file;
    final int answers;

    Model(String file, int answers) {
        this.file = file;
        this.answers = answers;
    }
}
