package nonet.game;

import java.util.ArrayList;
import java.util.List;
import nonet.engine.rule.Design;
import nonet.engine.rule.RuleType;
import nonet.engine.rule.Spot;

/** What the mouse and the keys do to a draft while this tool is in hand. Each acts on the draft's selection. */
public interface DraftTool {
    /** The tools that a design needs: one for its regions, one for each rule that is drawn, and last the digits. */
    static List<DraftTool> of(Draft draft) {
        Design design = draft.board().design();
        List<DraftTool> tools = new ArrayList<>();
        if (design.layout().jigsaw()) {
            tools.add(new RegionTool(draft));
        }
        for (RuleType type : design.types()) {
            switch (type.gesture()) {
                case CELLS -> tools.add(new AreaTool(draft, type));
                case CELLS_AND_SUM -> tools.add(new SumTool(draft, type));
                case SWITCH -> {}
                default -> tools.add(new ClueTool(draft, type));
            }
        }
        tools.add(new DigitTool(draft));
        return tools;
    }

    /** The end of the keys of the tool's texts. */
    String id();

    /** A number from the keyboard; 0 stands for a blank. */
    void type(int number);

    void erase();

    /** A number from the pad beside the board. */
    default void choose(int number) {
        type(number);
    }

    /** The end of a drag, or Enter. */
    default void enclose() {}

    /** A click, which has selected its cell if it was on one. */
    default void click(Spot at) {}

    /** Backspace. */
    default void backUp() {
        erase();
    }

    /** Types and erases the givens. */
    record DigitTool(Draft draft) implements DraftTool {
        @Override
        public String id() {
            return "digits";
        }

        @Override
        public void type(int number) {
            draft.type(number);
        }

        @Override
        public void choose(int number) {
            draft.put(number);
        }

        @Override
        public void erase() {
            draft.erase();
        }

        @Override
        public void backUp() {
            draft.backUp();
        }
    }
}
