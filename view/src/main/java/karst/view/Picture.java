package karst.view;

/** Something that can be drawn once and saved in any {@link PictureFormat}. */
public interface Picture {

    /** Returns the width in pixels. */
    int width();

    /** Returns the height in pixels. */
    int height();

    /** Says what the picture shows, for those who cannot see it. */
    String title();

    /** Draws on a surface, which is white at first. */
    void drawOn(Surface surface);
}
