package trajlab.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A fault in what the user gave us. Its message is all that they see: the file, the place and the cause. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String source;
    private final String place;
    private final String reason;

    /**
     * Names a fault.
     *
     * @param source the file, or the option that was typed
     * @param place such as {@code line 12} or {@code class "Pistol", speed}; empty for the whole source
     * @param reason what is wrong and, where it helps, how to mend it
     */
    public BadInputException(String source, String place, String reason) {
        super(source + ": " + (place.isEmpty() ? "" : place + ": ") + reason);
        this.source = source;
        this.place = place;
        this.reason = reason;
    }

    public BadInputException(Path file, String place, String reason) {
        this(file.toString(), place, reason);
    }

    /** Says in plain words why a file could not be read or written. */
    public static BadInputException of(Path file, IOException failure) {
        BadInputException exception = new BadInputException(file, "", describe(failure));
        exception.initCause(failure);
        return exception;
    }

    private static String describe(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? "it cannot be read or written" : reason;
    }

    public String source() {
        return source;
    }

    public String place() {
        return place;
    }

    public String reason() {
        return reason;
    }
}
