package karst.app.cli;

/** What {@code --format} can choose. */
public enum Format {
    TEXT,
    JSON,
    CSV
}
