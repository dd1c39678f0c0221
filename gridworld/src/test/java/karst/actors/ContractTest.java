package karst.actors;

import static org.assertj.core.api.Assertions.assertThat;

import info.gridworld.actor.Actor;
import info.gridworld.grid.AbstractGrid;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A new public or protected name could clash with one in a student's subclass, and a final one could stop it. */
class ContractTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            grid.Location       | getRow getCol getAdjacentLocation getDirectionToward compareTo equals hashCode \
            toString
            grid.AbstractGrid   | toString getNeighbors getValidAdjacentLocations getEmptyAdjacentLocations \
            getOccupiedAdjacentLocations
            grid.BoundedGrid    | getNumRows getNumCols isValid get put remove getOccupiedLocations getNeighbors \
            getEmptyAdjacentLocations
            grid.UnboundedGrid  | getNumRows getNumCols isValid get put remove getOccupiedLocations
            actor.Actor         | getColor setColor getDirection setDirection getGrid getLocation act putSelfInGrid \
            removeSelfFromGrid moveTo toString
            actor.Bug           | act turn canMove move
            actor.Critter       | act getActors processActors getMoveLocations selectMoveLocation makeMove
            actor.Flower        | act
            actor.Rock          | act
            actor.ActorWorld    | step add remove show
            world.World         | show getGrid setGrid getMessage setMessage step add remove getRandomEmptyLocation \
            locationClicked keyPressed addGridClass addOccupantClass getGridClasses getOccupantClasses toString
            gui.AbstractDisplay | draw getProperty
            gui.ImageDisplay    | draw
            """)
    void classDeclaresTheContractsMethodsAndNothingElseThatASubclassCouldSee(String name, String methods)
            throws Exception {
        Class<?> type = Class.forName("info.gridworld." + name);
        List<Member> visible = Stream.<Member>concat(
                        Arrays.stream(type.getDeclaredMethods()), Arrays.stream(type.getDeclaredFields()))
                .filter(member -> !Modifier.isPrivate(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !(name.equals("grid.Location") && Modifier.isStatic(member.getModifiers())))
                .toList();

        assertThat(visible.stream().map(Member::getName).distinct()).containsExactlyInAnyOrder(methods.split(" "));
        assertThat(visible)
                .allMatch(
                        member -> Modifier.isPublic(member.getModifiers()) && !Modifier.isFinal(member.getModifiers()));
        assertThat(Modifier.isFinal(type.getModifiers())).isFalse();
    }

    @ParameterizedTest
    @ValueSource(classes = {Actor.class, AbstractGrid.class})
    void internalSuperclassPassesOnNoName(Class<?> type) {
        Class<?> base = type.getSuperclass();

        assertThat(Stream.<Member>concat(
                        Arrays.stream(base.getDeclaredMethods()), Arrays.stream(base.getDeclaredFields())))
                .noneMatch(member ->
                        Modifier.isPublic(member.getModifiers()) || Modifier.isProtected(member.getModifiers()));
        assertThat(base.getDeclaredClasses()).isEmpty();
        assertThat(base.getInterfaces()).isEmpty();
        assertThat(base.getSuperclass()).isEqualTo(Object.class);
    }
}
