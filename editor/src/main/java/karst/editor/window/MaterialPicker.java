package karst.editor.window;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.util.function.Consumer;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.JComboBox;
import javax.swing.JList;
import karst.editor.paint.EditorPalette;
import karst.editor.tools.Material;
import karst.view.Theme;

/** The drop-down list of materials, each beside its colour, so that it is also the map's legend. */
final class MaterialPicker {
    private MaterialPicker() {}

    static JComboBox<Material> of(Consumer<Material> chosen) {
        JComboBox<Material> picker = EditorWidgets.choice(
                Material.ALL,
                "What the tools draw: walls, or ground that costs more to cross. Keys: B, 2 to 9",
                chosen);
        picker.setRenderer(new Entry());
        return picker;
    }

    @SuppressWarnings("serial") // Components are never serialised.
    private static final class Entry extends DefaultListCellRenderer {
        @Override
        public Component getListCellRendererComponent(
                JList<?> list, Object value, int index, boolean selected, boolean focused) {
            Material material = (Material) value;
            super.getListCellRendererComponent(list, material.label(), index, selected, focused);
            setIcon(new Swatch(
                    material.isWall() ? EditorPalette.WALL : EditorPalette.ofCost(material.cost()),
                    getFont().getSize()));
            setIconTextGap(8);
            return this;
        }
    }

    private record Swatch(Color colour, int side) implements Icon {
        @Override
        public void paintIcon(Component component, Graphics graphics, int x, int y) {
            Graphics2D smooth = Theme.smooth((Graphics2D) graphics.create());
            smooth.setColor(colour);
            smooth.fillRoundRect(x, y, side, side, side / 3, side / 3);
            smooth.dispose();
        }

        @Override
        public int getIconWidth() {
            return side;
        }

        @Override
        public int getIconHeight() {
            return side;
        }
    }
}
