package karst.classroom.submission;

import java.nio.file.Path;

/**
 * A file or folder of a download, which a platform has named after a student.
 *
 * @param key the same for all of one student's, and the name of the row
 * @param ownName what the student called it; empty for a folder that the platform made
 * @param order higher for a later upload
 */
record Upload(Path path, String key, Student student, String ownName, long order) {}
