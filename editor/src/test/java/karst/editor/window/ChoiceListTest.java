package karst.editor.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.plaf.basic.BasicHTML;
import org.junit.jupiter.api.Test;

class ChoiceListTest {
    @Test
    void aFilesTextIsShownAsText() {
        ChoiceList list = new ChoiceList(List.of("<html><b>Walls\033"), true);
        AbstractButton shown =
                (AbstractButton) list.getCellRenderer().getListCellRendererComponent(list, 0, 0, false, false);

        assertThat(shown.getText()).isEqualTo("<html><b>Walls\\u001b");
        assertThat(shown.getClientProperty(BasicHTML.propertyKey)).isNull();
    }

    @Test
    void aSingleChoiceIsAlwaysOneThatTheFilterShows() {
        ChoiceList list = new ChoiceList(List.of("Ground", "Walls", "Roof"), false);
        assertThat(list.chosen()).containsExactly(0);

        list.filter("wall");
        assertThat(list.chosen()).containsExactly(1);
        list.filter("cellar");
        assertThat(list.chosen()).isEmpty();
    }
}
