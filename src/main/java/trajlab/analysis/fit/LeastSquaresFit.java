package trajlab.analysis.fit;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;
import org.hipparchus.optim.nonlinear.vector.leastsquares.LeastSquaresBuilder;
import org.hipparchus.optim.nonlinear.vector.leastsquares.LevenbergMarquardtOptimizer;
import org.hipparchus.util.Pair;

/** A least-squares fit by Levenberg and Marquardt's method, which also says how well the data settle each value. */
final class LeastSquaresFit {
    /** A faint pull towards the start keeps what the data say nothing about where it was. */
    private static final double PULL = 1e-5;

    private static final double STEP = 1e-5;

    private final UnaryOperator<double[]> model;
    private final double[] start;
    private final double[] errors;
    private double[] values;
    private double squares = Double.POSITIVE_INFINITY;

    /**
     * Fits.
     *
     * @param model gives the residuals for values, which should be of a size near 1
     * @param noise the least scatter to assume of a residual, however well a few of them happen to fit
     */
    LeastSquaresFit(double[] start, UnaryOperator<double[]> model, double noise) {
        this.model = model;
        this.start = start;
        values = start;
        errors = new double[start.length];
        int count = residuals(start).length;
        if (start.length > 0) {
            search(count);
            judge(count, noise);
        }
    }

    @SuppressWarnings("EmptyCatch") // The best values so far stand, and their residuals show how good they are.
    private void search(int count) {
        try {
            new LevenbergMarquardtOptimizer()
                    .withCostRelativeTolerance(1e-9)
                    .withInitialStepBoundFactor(1)
                    .optimize(new LeastSquaresBuilder()
                            .start(start)
                            .target(new double[count + start.length])
                            .model(point -> {
                                double[] at = point.toArray();
                                double[] all = Arrays.copyOf(residuals(at), count + at.length);
                                RealMatrix slopes = slopes(at, count, at.length);
                                for (int i = 0; i < at.length; i++) {
                                    all[count + i] = PULL * (at[i] - start[i]);
                                    slopes.setEntry(count + i, i, PULL);
                                }
                                return new Pair<>(new ArrayRealVector(all, false), slopes);
                            })
                            .maxEvaluations(200)
                            .maxIterations(200)
                            .build());
        } catch (MathIllegalStateException stalled) {
            // See above.
        }
    }

    private double[] residuals(double[] at) {
        double[] residuals = finite(at);
        double sum = Arrays.stream(residuals).map(r -> r * r).sum();
        if (sum < squares) {
            squares = sum;
            values = at;
        }
        return residuals;
    }

    private double[] finite(double[] at) {
        return Arrays.stream(model.apply(at))
                .map(r -> Math.abs(r) < 1e12 ? r : 1e12)
                .toArray();
    }

    private RealMatrix slopes(double[] at, int count, int spareRows) {
        RealMatrix slopes = new Array2DRowRealMatrix(count + spareRows, at.length);
        for (int i = 0; i < at.length; i++) {
            double[] moved = at.clone();
            moved[i] = at[i] + STEP;
            double[] above = finite(moved);
            moved[i] = at[i] - STEP;
            double[] below = finite(moved);
            for (int row = 0; row < count; row++) {
                slopes.setEntry(row, i, (above[row] - below[row]) / (2 * STEP));
            }
        }
        return slopes;
    }

    /** A direction in which the values can move without changing any residual has an error without bound. */
    private void judge(int count, double noise) {
        RealMatrix slopes = slopes(values, count, 1);
        SingularValueDecomposition parts = new SingularValueDecomposition(slopes.transposeMultiply(slopes));
        double[] firmness = parts.getSingularValues();
        double variance = Math.max(noise * noise, squares / Math.max(1, count - values.length));
        for (int i = 0; i < values.length; i++) {
            double sum = 0;
            for (int k = 0; k < firmness.length; k++) {
                double part = parts.getV().getEntry(i, k);
                boolean free = firmness[k] <= 1e-12 * firmness[0];
                sum += !free
                        ? part * part * variance / firmness[k]
                        : Math.abs(part) > 1e-3 ? Double.POSITIVE_INFINITY : 0;
            }
            errors[i] = Math.sqrt(sum);
        }
    }

    double[] values() {
        return values.clone();
    }

    double value(int index) {
        return values[index];
    }

    /** The standard error; infinite where the data cannot tell. */
    double error(int index) {
        return errors[index];
    }

    /** The sum of the squared residuals. */
    double squares() {
        return squares;
    }

    /** Undoes the logarithm of a positive value, within what a project can hold. */
    static double positive(double logarithm) {
        return Math.exp(Math.max(-18, Math.min(18, logarithm)));
    }
}
