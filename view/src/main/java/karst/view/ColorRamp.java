package karst.view;

import java.awt.Color;

/** A colour gradient with evenly spaced stops. */
public final class ColorRamp {
    /** For distances, from near to far. It darkens all the way, so it reads in grey too. */
    public static final ColorRamp HEAT = new ColorRamp(0xFFF2AE, 0xFDC877, 0xF79A68, 0xE56F7C, 0xB65C9C, 0x7A5FB0);

    private final int[] stops;

    /** Takes two or more colours, as RGB. */
    public ColorRamp(int... stops) {
        this.stops = stops.clone();
    }

    /** Returns the colour at a share of the way, from 0 to 1. */
    public Color at(double share) {
        double place = Math.max(0, Math.min(1, share)) * (stops.length - 1);
        int before = Math.min((int) place, stops.length - 2);
        return Theme.mix(new Color(stops[before]), new Color(stops[before + 1]), place - before);
    }
}
