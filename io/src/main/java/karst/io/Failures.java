package karst.io;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import karst.maze.MazeException;
import karst.memory.MemoryBudget;
import karst.text.Refusal;

/** Puts whatever went wrong into one line. */
public final class Failures {
    private Failures() {}

    /** Returns a phrase that names the cause. */
    public static String explain(Throwable failure) {
        if (failure instanceof FileSystemException refused) {
            return refused.getFile() + ": " + reasonOf(refused);
        }
        if (failure instanceof CharacterCodingException undecodable) {
            return reasonOf(undecodable);
        }
        if (failure instanceof OutOfMemoryError) {
            long megabytes = MemoryBudget.heapBytes() >> 20;
            return "this does not fit in Java's heap of " + megabytes + " MB; give it more, as in JDK_JAVA_OPTIONS=-Xmx"
                    + 4 * megabytes + "m";
        }
        boolean expected =
                failure instanceof Refusal || failure instanceof IOException || failure instanceof MazeException;
        if (expected && failure.getMessage() != null) {
            return failure.getMessage();
        }
        StackTraceElement[] trace = failure.getStackTrace();
        return "this is a fault in Karst, please report it: " + failure + (trace.length == 0 ? "" : " at " + trace[0]);
    }

    /** Says in a phrase why a file could not be used, without naming it. */
    public static String reasonOf(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof CharacterCodingException) {
            return "the text's encoding cannot be told; save it as UTF-8 with a byte order mark";
        }
        String reason = failure instanceof FileSystemException refused ? refused.getReason() : failure.getMessage();
        return (reason == null || reason.isEmpty())
                ? failure.getClass().getSimpleName()
                : Character.toLowerCase(reason.charAt(0)) + reason.substring(1);
    }

    /** Returns the refusal for a file that could not be written. */
    public static Refusal cannotWrite(Path file, IOException failure) {
        return new Refusal("cannot write " + file + ": " + reasonOf(failure));
    }
}
