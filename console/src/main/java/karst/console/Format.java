package karst.console;

/** What {@code --format} can choose. */
public enum Format {
    TEXT,
    JSON,
    CSV
}
