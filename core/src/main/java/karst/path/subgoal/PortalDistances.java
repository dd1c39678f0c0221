package karst.path.subgoal;

import karst.path.step.Neighborhood;

/**
 * The distances over a prepared board from one cell to any {@link Portal}, each by a look through one label. One
 * instance serves cell after cell, on one thread at a time.
 */
final class PortalDistances {
    private final Preprocessing preprocessing;
    private final Subgoals corners;
    private final Neighborhood moves;
    private final HubDistances hubs;
    private final SubgoalConnector connector;
    private final PackedEdges entries = new PackedEdges();
    private int row;
    private int col;
    private boolean isOnBoard;

    PortalDistances(Preprocessing preprocessing, HubLabels labels, Neighborhood moves) {
        this.preprocessing = preprocessing;
        this.corners = preprocessing.corners();
        this.moves = moves;
        this.hubs = new HubDistances(labels, corners.count());
        this.connector = new SubgoalConnector(corners, preprocessing.runs(), moves);
    }

    void lookFrom(int fromRow, int fromCol) {
        lookFrom(fromRow, fromCol, connector);
    }

    Portal portalAt(int portalRow, int portalCol) {
        SubgoalConnector look = new SubgoalConnector(corners, preprocessing.runs(), moves);
        lookFrom(portalRow, portalCol, look);
        return new Portal(portalRow, portalCol, isOnBoard ? look : null, hubs.takeLabel(entries));
    }

    /** Returns the length of a shortest route, or {@link SubgoalQuery#NONE}. The cases are those of a whole search. */
    long lengthTo(Portal portal) {
        SubgoalConnector look = portal.look();
        if (!isOnBoard || look == null) {
            return portal.row() == row && portal.col() == col ? 0 : SubgoalQuery.NONE;
        }
        if (connector.passes(portal.row(), portal.col())) {
            return moves.openLength(portal.row() - row, portal.col() - col);
        }
        long best = hubs.lengthBy(portal.label());
        for (int index = 0; index < entries.count(); index++) {
            int corner = PackedEdges.corner(entries.get(index));
            long length = PackedEdges.length(entries.get(index))
                    + moves.openLength(corners.row(corner) - portal.row(), corners.col(corner) - portal.col());
            if (length < best && look.passes(corners.row(corner), corners.col(corner))) {
                best = length;
            }
        }
        return best;
    }

    private void lookFrom(int fromRow, int fromCol, SubgoalConnector look) {
        hubs.forget(entries);
        entries.clear();
        row = fromRow;
        col = fromCol;
        isOnBoard = preprocessing.board().isOpen(row, col);
        if (isOnBoard) {
            look.lookFrom(row, col, entries);
            hubs.note(entries);
        }
    }
}
