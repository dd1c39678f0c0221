package karst.wumpus.cave;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import karst.generate.Dice;
import karst.graph.Graph;
import karst.graph.ShortestPaths;
import karst.graph.Vertex;
import org.jspecify.annotations.Nullable;

/**
 * Rooms, and the ways between them. Every room can be reached from every other. Immutable.
 *
 * <p>A room is a number below {@link #places}. The rooms are also the vertices of a graph, in which each way has
 * weight 1; that is built when it is first needed, since most caves that are dug are never played.
 */
public abstract sealed class Cave permits GridCave, TunnelCave {
    /** Stands for no room. */
    public static final int NOWHERE = -1;

    private @Nullable Network network;

    /** 0 until it is known. Racing threads find the same. */
    private int roomCount;

    /** The graph, and each room's vertex. */
    private record Network(Graph graph, List<Vertex> vertices) {}

    Cave() {}

    /** Returns a bound on the numbers of the rooms. Not every number below it need be a room. */
    public abstract int places();

    /** Tells whether a number is a room's. */
    public abstract boolean isRoom(int place);

    /** Returns the rooms that can be entered from a room, each once. */
    public abstract List<Integer> exits(int room);

    /** Names a room for a player. */
    public abstract String nameOf(int room);

    /** Returns the room that a vertex stands for. */
    public abstract int roomOf(Vertex vertex);

    abstract Vertex newVertex(int place);

    /** Returns where each way out of a room ends. Unlike the exits, a doubled way comes twice. */
    List<Integer> tunnels(int room) {
        return exits(room);
    }

    /** Returns the rooms, in rising order. */
    public final IntStream rooms() {
        return IntStream.range(0, places()).filter(this::isRoom);
    }

    /** Returns the other rooms that are one or two doors from a room, in rising order. */
    public final List<Integer> withinTwoDoors(int room) {
        Set<Integer> near = new TreeSet<>(exits(room));
        exits(room).forEach(next -> near.addAll(exits(next)));
        near.remove(room);
        return List.copyOf(near);
    }

    /** Returns the number of rooms. */
    public final int roomCount() {
        if (roomCount == 0) {
            roomCount = (int) rooms().count();
        }
        return roomCount;
    }

    /** Returns a room's vertex. Every game in this cave shares it, so only read it. */
    public final Vertex vertexOf(int room) {
        return network().vertices().get(room);
    }

    /** Runs Dijkstra's algorithm, which gives every room its distance in doors. */
    public final ShortestPaths pathsFrom(int room) {
        return network().graph().shortestPathsFrom(vertexOf(room));
    }

    /** Returns a hash of the rooms and their ways out, which is the same in every release. */
    public long fingerprint() {
        long hash = 0;
        for (int room = 0; room < places(); room++) {
            for (int exit : isRoom(room) ? tunnels(room) : List.<Integer>of()) {
                hash = new Dice(hash ^ ((long) room << 32 | exit)).nextLong();
            }
        }
        return hash;
    }

    private synchronized Network network() {
        if (network == null) {
            Vertex[] vertices = new Vertex[places()];
            Graph graph = new Graph();
            rooms().forEach(room -> vertices[room] = newVertex(room));
            rooms().forEach(room -> graph.addVertex(vertices[room]));
            rooms().forEach(room -> exits(room).forEach(exit -> graph.addUniEdge(vertices[room], vertices[exit], 1)));
            network = new Network(graph, Arrays.asList(vertices));
        }
        return network;
    }
}
