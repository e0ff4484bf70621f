package trajlab.session;

/** Why one line of a recording cannot be used. The reader adds the file and the line, and goes on. */
final class BadRecord extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadRecord(String reason) {
        super(reason, null, false, false);
    }
}
