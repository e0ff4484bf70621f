package trajlab.ballistics.aim;

import java.util.ArrayList;
import java.util.List;

/** A polynomial of low degree, with its coefficients from the constant up. */
final class Polynomial {
    private final double[] coefficients;

    Polynomial(double... coefficients) {
        this.coefficients = coefficients.clone();
    }

    double at(double x) {
        double sum = 0;
        for (int i = coefficients.length - 1; i >= 0; i--) {
            sum = sum * x + coefficients[i];
        }
        return sum;
    }

    /** Returns {@code this + other * factor}. */
    Polynomial plus(Polynomial other, double factor) {
        double[] sum = new double[Math.max(coefficients.length, other.coefficients.length)];
        System.arraycopy(coefficients, 0, sum, 0, coefficients.length);
        for (int i = 0; i < other.coefficients.length; i++) {
            sum[i] += factor * other.coefficients[i];
        }
        return new Polynomial(sum);
    }

    Polynomial times(Polynomial other) {
        double[] product = new double[coefficients.length + other.coefficients.length - 1];
        for (int i = 0; i < coefficients.length; i++) {
            for (int j = 0; j < other.coefficients.length; j++) {
                product[i + j] += coefficients[i] * other.coefficients[j];
            }
        }
        return new Polynomial(product);
    }

    Polynomial derivative() {
        double[] slopes = new double[Math.max(1, coefficients.length - 1)];
        for (int i = 1; i < coefficients.length; i++) {
            slopes[i - 1] = i * coefficients[i];
        }
        return new Polynomial(slopes);
    }

    /** Where it changes sign between two bounds, rising. Between the roots of its derivative it does so once at most. */
    List<Double> roots(double from, double to) {
        List<Double> ends =
                new ArrayList<>(coefficients.length > 2 ? derivative().roots(from, to) : List.of());
        ends.add(to);
        List<Double> roots = new ArrayList<>();
        double start = from;
        for (double end : ends) {
            if ((at(start) < 0) != (at(end) < 0)) {
                roots.add(bisect(start, end));
            }
            start = end;
        }
        return roots;
    }

    private double bisect(double from, double to) {
        boolean negativeFirst = at(from) < 0;
        double low = from;
        double high = to;
        for (double middle = (low + high) / 2; middle > low && middle < high; middle = (low + high) / 2) {
            if ((at(middle) < 0) == negativeFirst) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }
}
