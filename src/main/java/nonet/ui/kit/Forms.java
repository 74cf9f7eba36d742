package nonet.ui.kit;

import java.awt.Component;
import java.util.List;
import java.util.function.Function;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.ListCellRenderer;
import nonet.text.Messages;
import org.jspecify.annotations.Nullable;

/** The parts of a form: labelled controls, and choices that are shown in words. */
public final class Forms {
    private Forms() {}

    /** Adds a labelled control to a two-column form. */
    public static void field(JPanel form, Messages text, String key, JComponent control) {
        JLabel label = Widgets.label("", text.get(key));
        label.setLabelFor(control);
        form.add(label);
        form.add(Widgets.named(text, key, control));
    }

    /** A combo box that shows each choice by the given words. */
    public static <T> JComboBox<T> choice(List<T> choices, Function<T, String> words) {
        JComboBox<T> box = new JComboBox<>();
        choices.forEach(box::addItem);
        box.setMaximumRowCount(16);
        box.setRenderer(renderer(words));
        return box;
    }

    public static <T> T chosen(JComboBox<T> box) {
        return box.getItemAt(box.getSelectedIndex());
    }

    public static <T> ListCellRenderer<T> renderer(Function<T, String> words) {
        return new ListCellRenderer<>() {
            @Override
            public Component getListCellRendererComponent(
                    JList<? extends T> list, @Nullable T value, int index, boolean selected, boolean focused) {
                DefaultListCellRenderer label = new DefaultListCellRenderer();
                label.putClientProperty("html.disable", true);
                return label.getListCellRendererComponent(
                        list, value == null ? "" : words.apply(value), index, selected, focused);
            }
        };
    }
}
