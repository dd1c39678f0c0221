package karst.view;

import java.awt.Color;

/** Colours that blend into each other, evenly spaced. */
public final class Ramp {
    /** For distances, from near to far. It darkens all the way, so it reads in grey too. */
    public static final Ramp HEAT = new Ramp(0xFFF2AE, 0xFDC877, 0xF79A68, 0xE56F7C, 0xB65C9C, 0x7A5FB0);

    private final int[] stops;

    /** Takes two or more colours, as RGB. */
    public Ramp(int... stops) {
        this.stops = stops.clone();
    }

    /** Returns the colour at a share of the way, from 0 to 1. */
    public Color at(double share) {
        double place = Math.max(0, Math.min(1, share)) * (stops.length - 1);
        int before = Math.min((int) place, stops.length - 2);
        return Theme.mix(new Color(stops[before]), new Color(stops[before + 1]), place - before);
    }
}
