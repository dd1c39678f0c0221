package karst.actors.window;

import static org.assertj.core.api.Assertions.assertThat;

import info.gridworld.actor.Bug;
import org.junit.jupiter.api.Test;

class PublicMembersTest {
    static class Hidden extends Bug {
        public void hello() {}
    }

    /** The compiler gives it two bridges: one for hello, and one beside compareTo. */
    public static class Shown extends Hidden implements Comparable<Shown> {
        @Override
        public int compareTo(Shown other) {
            return 0;
        }
    }

    @Test
    void methodsComeOnceEachWithTheMostDerivedClassFirst() {
        assertThat(PublicMembers.methodsOf(Shown.class).stream().map(PublicMembers::signatureOf))
                .startsWith("compareTo(Shown)", "hello()", "act()", "canMove()", "move()", "turn()", "getColor()")
                .contains("toString()")
                .doesNotContain("hashCode()", "compareTo(Object)");
    }
}
