package karst.view.map;

import java.awt.Color;

/**
 * How a {@link RoutePainter} draws.
 *
 * @param line the colour of a route
 * @param swept the translucent colour of the ground that a large mover passes over
 * @param casing the colour that edges lines and markers, so that they show on any ground
 * @param centred whether lines run through the middle of a large mover, and not through its north-west cell
 */
public record RouteStyle(Color line, Color swept, Color casing, boolean centred) {}
