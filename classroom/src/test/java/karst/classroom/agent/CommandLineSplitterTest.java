package karst.classroom.agent;

import static karst.classroom.agent.CommandLineSplitter.split;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CommandLineSplitterTest {
    @Test
    void quotesAndBackslashesKeepAWordTogether() {
        assertThat(split("  python3   'my bot.py' \"a 'b' \\\"c\\\"\" my\\ file --name=“x y” '' "))
                .containsExactly("python3", "my bot.py", "a 'b' \"c\"", "my file", "--name=x y", "");
    }

    @Test
    void windowsPathsKeepTheirBackslashes() {
        assertThat(split("\"C:\\Program Files\\py.exe\" bots\\new.py"))
                .containsExactly("C:\\Program Files\\py.exe", "bots\\new.py");
    }

    @Test
    void onlyTheHomeFolderIsExpanded() {
        assertThat(split("~/bot $HOME *.py `id` a~/b '~/c' 'x | y'"))
                .containsExactly(
                        System.getProperty("user.home") + "/bot", "$HOME", "*.py", "`id`", "a~/b", "~/c", "x | y");
    }
}
