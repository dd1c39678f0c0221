package karst.app.cli;

/**
 * What {@code --size WIDTHxHEIGHT} says.
 *
 * @param width columns
 * @param height rows
 */
public record Size(int width, int height) {
    @Override
    public String toString() {
        return width + "x" + height;
    }
}
