package trajlab.ui.units;

import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works out a typed sum such as {@code 1 m + 2*30 cm}. A number without a unit is in the unit shown. */
final class Expression {
    private static final int LONGEST = 200;
    private static final Pattern NUMBER = Pattern.compile("(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d+)?");
    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2},\\d{3}");
    private static final Pattern UNIT = Pattern.compile("[°%]|[\\p{L}·]+(/\\p{L}+[23²³]?)?");

    private final String text;
    private final ToDoubleFunction<String> shownPerUnit;
    private int at;

    private Expression(String text, ToDoubleFunction<String> shownPerUnit) {
        this.text = text;
        this.shownPerUnit = shownPerUnit;
    }

    static double evaluate(String text, ToDoubleFunction<String> shownPerUnit) {
        Expression expression = new Expression(text.replace('−', '-').replace('\u00a0', ' '), shownPerUnit);
        if (text.length() > LONGEST) {
            throw notANumber();
        }
        double value = expression.sum();
        expression.skipSpaces();
        if (expression.at < text.length()) {
            throw notANumber();
        }
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("That is not a finite number.");
        }
        return value;
    }

    private double sum() {
        double value = product();
        while (true) {
            if (take('+')) {
                value += product();
            } else if (take('-')) {
                value -= product();
            } else {
                return value;
            }
        }
    }

    private double product() {
        double value = factor();
        while (true) {
            if (take('*') || take('×')) {
                value *= factor();
            } else if (take('/')) {
                // "1/2 in" is half an inch.
                value = value / bare() * unit();
            } else {
                return value;
            }
        }
    }

    private double factor() {
        return bare() * unit();
    }

    private double bare() {
        if (take('-')) {
            return -bare();
        }
        if (take('+')) {
            return bare();
        }
        if (take('(')) {
            double inner = sum();
            if (!take(')')) {
                throw new IllegalArgumentException("A bracket is not closed.");
            }
            return inner;
        }
        String number = take(NUMBER).orElseThrow(Expression::notANumber);
        if (THOUSANDS.matcher(number).matches()) {
            throw new IllegalArgumentException(
                    "Is that " + number.replace(",", "") + " or " + number.replace(',', '.') + "? Type one of these.");
        }
        return Double.parseDouble(number.replace(',', '.'));
    }

    private double unit() {
        return take(UNIT).map(shownPerUnit::applyAsDouble).orElse(1.0);
    }

    private Optional<String> take(Pattern pattern) {
        skipSpaces();
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        if (!matcher.lookingAt()) {
            return Optional.empty();
        }
        at = matcher.end();
        return Optional.of(matcher.group());
    }

    private boolean take(char c) {
        skipSpaces();
        boolean found = at < text.length() && text.charAt(at) == c;
        at += found ? 1 : 0;
        return found;
    }

    private void skipSpaces() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }

    private static IllegalArgumentException notANumber() {
        return new IllegalArgumentException("Type a number or a sum, such as 0.3 or 2*0.15.");
    }
}
