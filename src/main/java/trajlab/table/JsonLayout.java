package trajlab.table;

import trajlab.files.Json;

/** Moves the white space in JSON text and leaves every token as it is spelt. */
final class JsonLayout {
    private JsonLayout() {}

    /** Says whether the text is JSON other than a string, and so can stand without quotes. */
    static boolean isBare(String text) {
        return Json.tryParse(text)
                .filter(value -> !(value instanceof String) && !(value instanceof Double d && !Double.isFinite(d)))
                .isPresent();
    }

    static String compact(String json) {
        return indented(json, "");
    }

    /** Writes a member as the Unreal editor does, which gives a nested object's brace its own line. */
    static String member(String key, String json, String lead) {
        boolean ownLine = json.startsWith("{") && lead.contains("\n");
        return Json.quote(key) + ":" + (ownLine ? lead : " ") + indented(json, lead);
    }

    /** Puts each part on its own line. {@code lead} is the line end and indent of the value's first line. */
    static String indented(String json, String lead) {
        boolean lines = lead.contains("\n");
        String step = lead.endsWith(" ") ? "  " : "\t";
        StringBuilder out = new StringBuilder();
        int depth = 0;
        char previous = 0;
        for (int i = 0; i < json.length(); i++) {
            char c = json.charAt(i);
            if (c <= ' ') {
                continue;
            }
            boolean closes = c == '}' || c == ']';
            boolean afterOpening = previous == '{' || previous == '[';
            depth -= closes ? 1 : 0;
            if (lines && (closes != afterOpening || previous == ',' || (previous == ':' && c == '{'))) {
                out.append(lead).append(step.repeat(depth));
            } else if (lines && previous == ':') {
                out.append(' ');
            }
            depth += c == '{' || c == '[' ? 1 : 0;
            int end = c == '"' ? endOfString(json, i) : i;
            out.append(json, i, end + 1);
            i = end;
            previous = c;
        }
        return out.toString();
    }

    /** Returns the place of the quote that closes the string opened at {@code start}, or the text's last place. */
    static int endOfString(String text, int start) {
        int at = start + 1;
        while (at < text.length() && text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at, text.length() - 1);
    }
}
