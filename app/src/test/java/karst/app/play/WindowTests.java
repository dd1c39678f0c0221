package karst.app.play;

import karst.app.testing.Project;
import karst.view.Displays;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** What the tests in a real window share: they need a display, and their player leaves however they end. */
abstract class WindowTests {
    Player player;

    @BeforeEach
    void needsADisplay() {
        Project.needs(Displays.isAvailable(), "a display");
    }

    @AfterEach
    void leave() throws Exception {
        if (player != null) {
            player.leave();
        }
    }
}
