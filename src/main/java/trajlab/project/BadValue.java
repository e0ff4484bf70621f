package trajlab.project;

import trajlab.files.Json;

/** Says why a value does not fit its property. Whoever catches it adds the file and the place. */
final class BadValue extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadValue(String cause) {
        super(cause, null, false, false);
    }

    static BadValue mustBe(String wanted, Object found) {
        String text = Json.write(found);
        return new BadValue(
                "must be " + wanted + ", not " + (text.length() > 60 ? text.substring(0, 57) + "..." : text));
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
