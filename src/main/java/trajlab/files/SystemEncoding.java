package trajlab.files;

import java.nio.file.InvalidPathException;

/** Explains the faults that come from the locale's encoding, in which Java takes arguments and file names. */
public final class SystemEncoding {
    private SystemEncoding() {}

    /** Whether Java could not decode an argument or a file name. It has then put U+FFFD for the bytes. */
    public static boolean isGarbled(String text) {
        return text.indexOf('\uFFFD') >= 0;
    }

    public static String advice() {
        return "it does not fit the locale's encoding (" + System.getProperty("sun.jnu.encoding")
                + "); use UTF-8 text and a UTF-8 locale, as with LC_ALL=C.UTF-8";
    }

    public static String whyInvalid(InvalidPathException fault) {
        return fault.getReason().contains("unmappable") ? advice() : "no file can have this name";
    }
}
